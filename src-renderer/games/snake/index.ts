import { scoreOf } from '@core/games/snake/pit'
import { AUTOPILOT, snake, type Snake } from '@core/games/snake/rules'
import { t } from '../../state/profile.svelte'
import type { GameUi } from '../contract'
import Board from './Board.svelte'
import Form from './Form.svelte'
import Icon from './Icon.svelte'
import Picture from './Picture.svelte'
import { ARROWS, describeSpeed } from './wording'

export const snakeUi: GameUi<Snake> = {
  game: snake,
  Board,
  Form,
  Icon,
  Picture,
  undoable: false,
  actsOut: true,

  summarise({ options, seats }) {
    const words = t.games.snake
    return [
      seats[0] === AUTOPILOT && words.computers.autopilot.name,
      `${options.width} × ${options.height}`,
      describeSpeed(options),
      options.wrap && words.options.wrap.label,
      options.speedUp && words.options.speedUp.label,
    ]
      .filter(Boolean)
      .join(' · ')
  },
  describeEvent: (event) =>
    event.kind === 'ate' ? t.games.snake.ate(event.score, event.steps) : t.games.snake.endings[event.kind],
  describeRejection: ({ code }) => t.games.snake.rejections[code],
  describeResult: ({ pit }) =>
    `${t.games.snake.endings[pit.ending ?? 'filled']} ${t.games.snake.total(scoreOf(pit), pit.steps)}`,
  keys: () => [
    { caps: ARROWS, label: t.games.snake.keys.steer },
    { caps: ['w', 'a', 's', 'd'], label: t.games.snake.keys.letters },
    { caps: ['Space', 'Escape'], label: t.games.snake.pause },
    { caps: ['f'], label: `${t.games.snake.computers.autopilot.name}: ${t.games.snake.keys.faster}` },
  ],
  sound: ({ kind }) => (kind === 'ate' ? 'eat' : undefined),
}
