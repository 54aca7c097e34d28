import { unoWords } from '@core/games/uno/messages'
import { placingsOf } from '@core/games/uno/rules/ending'
import { uno } from '@core/games/uno/rules'
import type { Uno, UnoView } from '@core/games/uno/rules/types'
import { t } from '../../state/profile.svelte'
import { presetOf } from '../../ui/presets'
import type { Seating, GameUi } from '../contract'
import Board from './Board.svelte'
import Form from './Form.svelte'
import { unoKeys } from './keys'
import LogScreen from './LogScreen.svelte'
import { narrate } from './narrate'
import Picture from './Picture.svelte'
import { rulesInForce } from './rules-in-force'

function describeResult(view: UnoView, { names }: Seating): string {
  const { table, events, score } = unoWords(t)
  const { out, points } = view
  if (out.length === 0) return events.unfinished
  const isMatch = view.options.match === 'to-500'
  const placings = isMatch
    ? points.map((own) => 1 + points.filter((other) => other > own).length)
    : placingsOf(view)
  return [...names.keys()]
    .sort((a, b) => placings[a] - placings[b])
    .map((seat) =>
      table.placing(
        placings[seat],
        points[seat] > 0 ? `${names[seat]}, ${score(points[seat])}` : names[seat],
      ),
    )
    .join(' ')
}

export const ui: GameUi<Uno> = {
  game: uno,
  Board,
  Form,
  Picture,
  loadFigure: () => import('./Figure.svelte'),
  LogScreen,
  describeEvent: narrate,
  describeRejection: ({ code }) => unoWords(t).rejections[code],
  describeResult,
  sound: ({ type }) =>
    type === 'played' ? 'card' : type === 'drew' || type === 'penalised' ? 'place' : undefined,

  summarise({ options, seats }) {
    const words = unoWords(t)
    const rules = presetOf(uno, options)?.label ?? t.table.custom
    const length =
      options.match === 'one-game'
        ? words.options.match.values['one-game']
        : words.table.toTarget(options.target)
    const summary = words.table.summary(rules, seats.length, length)
    return options.partners ? `${summary} · ${words.options.partners.label}` : summary
  },
  rulesInForce,
  firstLesson: ({ multiCard, sevenZero }) => (multiCard ? 'house' : sevenZero ? 'family' : undefined),
  keys({ multiCard, challenge, callUno, catching, jumpIn, mustPlay }) {
    const keys = unoKeys()
    return {
      ...keys,
      pick: multiCard && keys.pick,
      keep: !mustPlay && keys.keep,
      challenge: challenge && keys.challenge,
      catch: callUno && catching && keys.catch,
      jump: jumpIn && keys.jump,
      call: callUno && keys.call,
    }
  },
}
