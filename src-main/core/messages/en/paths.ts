import { number, plural } from './formats'

export const paths = {
  title: 'Your path',
  of: (game: string) => `${game}: your path`,
  count: (climbed: number, rungs: number) => `${number(climbed)} of ${number(rungs)}`,
  goal: (place: number, goals: number) => `Goal ${number(place)} of ${number(goals)}`,
  next: 'Next',
  play: 'Next rung',
  take: 'Take the lesson',
  lesson: 'Lesson',
  climbed: 'Rung climbed',
  locked: 'Locked',
  complete: 'You have climbed every rung.',
  helped: 'With a hint or an undo, it does not count for this rung.',
  soFar: (tally: number, times: number) => `So far ${number(tally)} of ${number(times)}`,
  offer: 'Offer lessons and paths',
  hide: 'Stop offering lessons and paths',
  hidden: (key: string) => `Lessons and paths are put away. ${key} brings them back.`,
  goals: {
    solve: 'Find the secret',
    win: (opponents: string) => `Beat ${opponents}`,
    winTable: (players: number) => `Win at a table of ${number(players)}`,
    hold: (opponents: string) => `Win or draw against ${opponents}`,
    finish: 'Play a friend',
    within: (guesses: number) => `Find the secret within ${plural(guesses, '# guess', '# guesses')}`,
    reach: (score: string) => `Reach ${score}`,
    outlast: (opponent: string, guesses: number) =>
      `Set a secret that takes ${opponent} ${plural(guesses, '# guess', '# guesses')}`,
    inARow: (goal: string, times: number) => `${goal}, ${number(times)} times in a row`,
    outOf: (goal: string, times: number, games: number) =>
      `${goal} in ${number(times)} games out of ${number(games)}`,
  },
}
