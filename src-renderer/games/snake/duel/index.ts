import { duelWords } from '@core/games/snake/duel/messages'
import { waysOf } from '@core/games/snake/duel/round'
import { snakeDuel, type Duel } from '@core/games/snake/duel/rules'
import { snakeWords } from '@core/games/snake/messages'
import { t } from '../../../state/profile.svelte'
import type { GameUi } from '../../contract'
import { snakeKeys } from '../keys'
import Picture from '../Picture.svelte'
import { describeSpeed, stepChoice } from '../wording'
import Board from './Board.svelte'
import Form from './Form.svelte'
import { describeCause, describeRoundResult } from './wording'

export const ui: GameUi<Duel> = {
  game: snakeDuel,
  Board,
  Form,
  Picture,

  summarise({ options }) {
    return [
      duelWords(t).firstTo(options.rounds),
      `${options.width} × ${options.height}`,
      describeSpeed(options),
      options.wrap && duelWords(t).options.wrap.label,
    ]
      .filter(Boolean)
      .join(' · ')
  },
  rulesInForce({ options }) {
    const { label, help } = snakeWords(t).options.wrap
    return [options.wrap && { name: label, text: help }]
  },
  describeEvent: (event) =>
    event.kind === 'ate'
      ? duelWords(t).ate(duelWords(t).snakes[event.seat], event.length)
      : `${describeCause(event)} ${describeRoundResult(event)}.`,
  describeRejection: ({ code }) => snakeWords(t).rejections[code],
  describeResult: ({ round: { ending }, wins }) =>
    `${ending ? describeCause(ending) : ''} ${duelWords(t).tally(wins[0], wins[1])}`,
  keys() {
    const [{ arrows, letters, pause }, { snakes }] = [snakeKeys(), duelWords(t)]
    return {
      arrows: { ...arrows, label: `${snakes[0]}: ${arrows.label}` },
      letters: { ...letters, label: `${snakes[1]}: ${letters.label}` },
      pause,
    }
  },
  steps: ({ round, seat }) => waysOf(round, seat).map(stepChoice),
  sound: ({ kind }) => (kind === 'ate' ? 'eat' : 'finished'),
}
