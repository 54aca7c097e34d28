import { snakeWords } from '@core/games/snake/messages'
import { isReversal, scoreOf } from '@core/games/snake/rules/arena'
import { AUTOPILOT, boardOf, NO_MAZE, snake, type Snake } from '@core/games/snake/rules'
import { DIRECTIONS } from '@core/games/snake/rules/grid'
import { mazeNamed } from '@core/games/snake/rules/mazes'
import { t } from '../../state/profile.svelte'
import type { GameUi } from '../contract'
import AfterRun from './AfterRun.svelte'
import Board from './Board.svelte'
import Form from './Form.svelte'
import { snakeKeys } from './keys'
import Picture from './Picture.svelte'
import { describeSpeed, stepChoice } from './wording'

export const ui: GameUi<Snake> = {
  game: snake,
  Board,
  Form,
  Picture,
  AfterGame: AfterRun,

  summarise({ options, seats }) {
    const words = snakeWords(t)
    return [
      seats[0] === AUTOPILOT && words.computers.autopilot.name,
      options.maze === NO_MAZE
        ? `${options.width} × ${options.height}`
        : words.options.maze.values[options.maze],
      describeSpeed(options),
      options.maze === NO_MAZE && options.wrap && words.options.wrap.label,
      ...(['speedUp', 'bonus', 'ghost'] as const).map((name) => options[name] && words.options[name].label),
    ]
      .filter(Boolean)
      .join(' · ')
  },
  describeEvent: (event) =>
    'score' in event
      ? snakeWords(t)[event.kind](event.score, event.steps)
      : snakeWords(t).endings[event.kind],
  describeRejection: ({ code }) => snakeWords(t).rejections[code],
  describeResult: ({ arena }) =>
    `${snakeWords(t).endings[arena.ending ?? 'filled']} ${snakeWords(t).total(scoreOf(arena), arena.steps)}`,
  keys: snakeKeys,
  steps: ({ arena }) => DIRECTIONS.filter((way) => !isReversal(arena, way)).map(stepChoice),
  scoreSoFar: ({ arena }) => scoreOf(arena),
  firstLesson: ({ maze }) => (maze === NO_MAZE ? undefined : 'maze'),
  rulesInForce({ options }) {
    const { ruleBook: book, options: labels } = snakeWords(t)
    const { maze, speedUp, bonus, ghost } = options
    const hasPortals = maze !== NO_MAZE && mazeNamed(maze).portals.length > 0
    return [
      maze !== NO_MAZE && { name: labels.maze.values[maze], text: book.maze },
      hasPortals && { text: book.portals },
      boardOf(options).grid.wrap && { name: labels.wrap.label, text: labels.wrap.help },
      speedUp && { name: labels.speedUp.label, text: labels.speedUp.help },
      bonus && { name: labels.bonus.label, text: book.bonus },
      ghost && { name: labels.ghost.label, text: book.ghost },
    ]
  },
  sound: (event) => ('score' in event ? 'eat' : undefined),
}
