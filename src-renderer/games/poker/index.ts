import { pokerWords } from '@core/games/poker/messages'
import { poker } from '@core/games/poker/rules'
import { matchLength } from '@core/games/poker/rules/stakes'
import type { Poker } from '@core/games/poker/rules/types'
import { t } from '../../state/profile.svelte'
import type { GameUi } from '../contract'
import Board from './Board.svelte'
import Form from './Form.svelte'
import { pokerKeys } from './keys'
import { describeEvent, describeResult } from './narrate'
import Picture from './Picture.svelte'

export const ui: GameUi<Poker> = {
  game: poker,
  Board,
  Form,
  Picture,
  loadFigure: () => import('./Figure.svelte'),
  describeEvent,
  describeResult,
  describeRejection: ({ code }) => pokerWords(t).rejections[code],
  summarise({ options, seats }) {
    const { summary, table, options: labels } = pokerWords(t)
    const length = matchLength(options)
    const duration = length === undefined ? labels.knockout.label : summary.hands(length)
    const { mode, stack, blinds } = options
    const stakes = [
      ...(stack === poker.defaults.options.stack ? [] : [table.chips(stack)]),
      ...(blinds === 'normal' ? [] : [summary.blinds[blinds]]),
    ]
    return [
      labels.mode.values[mode],
      duration,
      ...(mode === 'limit' ? stakes : []),
      summary.players(seats.length),
    ].join(' · ')
  },
  rulesInForce({ options }) {
    const { ruleBook: book, options: labels } = pokerWords(t)
    const length = matchLength(options)
    const isLimit = options.mode === 'limit'
    return [
      { text: book[options.mode] },
      isLimit &&
        options.blinds !== 'fixed' && {
          text: `${labels.blinds.label} ${labels.blinds.values[options.blinds].toLowerCase()}.`,
        },
      isLimit && { text: `${book.allIn} ${book.knockout}` },
      length !== undefined && { text: book.length(length) },
    ]
  },
  firstLesson: ({ mode }) => (mode === 'showdown' ? mode : undefined),
  keys: pokerKeys,
  sound(event) {
    if (event.kind === 'wager') return event.amount > 0 ? 'chip' : 'place'
    return event.kind === 'draw' || event.kind === 'deal' ? 'card' : undefined
  },
}
