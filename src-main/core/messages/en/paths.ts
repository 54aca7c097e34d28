import { number, plural } from './formats'

export const paths = {
  title: 'Your path',
  of: (game: string) => `${game}: your path`,
  count: (climbed: number, rungs: number) => `${number(climbed)} of ${number(rungs)}`,
  goal: (place: number, goals: number) => `Your path · Goal ${number(place)} of ${number(goals)}`,
  next: 'Next',
  play: 'Next goal',
  take: 'Take the lesson',
  lesson: 'Lesson',
  climbed: 'Goal reached',
  locked: (goal: number) => `Opens after goal ${number(goal)}`,
  complete: 'You have reached every goal.',
  helped: 'With a hint or an undo, it does not count for this goal.',
  enough: 'That is enough. It counts when the game ends.',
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
    inARow: (goal: string, times: number) =>
      `${goal}, ${times === 2 ? 'twice' : `${number(times)} times`} in a row`,
    outOf: (goal: string, times: number, games: number) =>
      `${goal} in ${number(times)} games out of ${number(games)}`,
  },
}
