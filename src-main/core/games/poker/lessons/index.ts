import type { Lessons, Scene, Step } from '@core/contract/lesson'
import { PERSON, type Seat } from '@core/contract/seats'
import { allCards, without } from '../cards/card'
import { namedCards as cards } from '../cards/card-text'
import { poker } from '../rules'
import type { Move, Poker, PokerOptions } from '../rules/types'
import { dealWithButton } from './deal'
import { lessonWords } from './messages'

interface Layout {
  /** By seat. */
  hands: string[]
  /** The cards that the draw will bring, in order. */
  deck?: string
  button?: Seat
  mode?: PokerOptions['mode']
  /** The moves so far. */
  before?: Move[]
}

const FOLD: Move = { kind: 'fold' }
const CALL: Move = { kind: 'call' }
const RAISE: Move = { kind: 'raise' }
const draw = (thrown = ''): Move => ({ kind: 'draw', cards: cards(thrown) })

function scene(
  { hands, deck = '', button = 0, mode = 'limit', before = [] }: Layout,
  steps: Step<Poker>[],
): Scene<Poker> {
  const seats = hands.map((_, seat) => (seat === 0 ? PERSON : 'novice'))
  const setup = { options: { ...poker.defaults.options, mode }, seats }
  const position = dealWithButton(poker, setup, button)
  position.dealt = hands.map(cards)
  position.table.hands = hands.map(cards)
  position.table.deck = [...cards(deck), ...without(allCards(), cards([...hands, deck].join(' ')))]
  for (const move of before) poker.play(position, move)
  return { setup, position, steps }
}

/** In any order. */
function change(thrown: string, cited: string, script: Move[] = []): Step<Poker> {
  const wanted = cards(thrown)
  return {
    move: draw(thrown),
    accepts: (move) =>
      move.kind === 'draw' && move.cards.length === wanted.length && without(move.cards, wanted).length === 0,
    cited: cards(cited),
    script,
  }
}

/** A hand with no betting, in which the one rival has changed nothing. */
function lastToDraw(hands: string[], deck: string, step: Step<Poker>): Scene<Poker> {
  return scene({ hands, deck, mode: 'showdown', before: [draw()] }, [step])
}

export const lessons: Lessons<Poker> = {
  words: lessonWords,
  scenes: {
    first: [
      scene({ hands: ['Ks Kd 9c 6h 2s', 'Qs Qh Jc 7d 3h'], deck: '8d 8c 4h Kh 5d 3c' }, [
        { move: CALL, isShown: true, cited: cards('Ks Kd'), script: [CALL, draw('Jc 7d 3h')] },
        change('9c 6h 2s', '9c 6h 2s', [CALL]),
        { move: RAISE, isShown: true, cited: cards('Ks Kd Kh'), script: [CALL] },
      ]),
      scene({ hands: ['Jd 8c 6h 4s 2d', 'As Ah 9c 7d 3h'], button: 1, before: [RAISE] }, [{ move: FOLD }]),
    ],
    showdown: [
      scene(
        {
          hands: ['As Ad 9c 6h 2s', 'Qs Qh Jc 7d 3h', 'Kc Td 8s 5h 4c'],
          deck: '5c 4d 2h Kh Kd 3d 2c 8d 8c Th',
          mode: 'showdown',
          before: [draw('Jc 7d 3h'), draw('Td 8s 5h 4c')],
        },
        [change('9c 6h 2s', '9c 6h 2s')],
      ),
    ],
    hands: [
      lastToDraw(['9c 8d 7s 6h 5c', 'As Ah Ad Kc 4d'], '', change('', '9c 8d 7s 6h 5c')),
      lastToDraw(['Ah Jh 8h 4h 9s', 'Tc 9d 8s 7d 6c'], '2h', change('9s', 'Ah Jh 8h 4h')),
      lastToDraw(['Qs Qd 5c 5h 9d', 'Kc Jc 8c 6c 2c'], '5s', change('9d', 'Qs Qd 5c 5h')),
    ],
    drawing: [
      lastToDraw(['8s 8d Ac 6h 3s', 'Js Jh Kc 7d 2h'], '8h Qd 4c', change('Ac 6h 3s', '8s 8d')),
      lastToDraw(['Jd 9c 8d 7s 6h', 'Qs Qh Kc 4d 2h'], '5c', change('Jd', '9c 8d 7s')),
      lastToDraw(['7s 7d 7c Kh 2s', 'As Ah 9c 9d 3h'], 'Jd 4c', change('Kh 2s', '7s 7d 7c')),
    ],
    'pot-odds': [
      scene(
        {
          hands: ['Kh 9h 6h 3h Jc', 'As Ad 8c 5d 2s', 'Qs Qd Tc 7s 4c', 'Ts Td 9c 6s 2c'],
          button: 2,
          before: [RAISE, CALL, CALL],
        },
        [{ move: CALL, cited: cards('Kh 9h 6h 3h') }],
      ),
      scene({ hands: ['8c 7d 5s 4h 2c', 'As Ad Jc 9d 3s'], button: 1, before: [RAISE] }, [
        { move: FOLD, cited: cards('8c 7d 5s 4h') },
      ]),
    ],
    bluffing: [
      scene(
        {
          hands: ['9h 6h 4h 2h Kc', '8s 8d Qc Td 3s'],
          deck: 'Js 5d 2c 7c',
          before: [RAISE, CALL, draw('Qc Td 3s'), draw('Kc'), CALL],
        },
        [{ move: RAISE, script: [FOLD] }],
      ),
      scene(
        {
          hands: ['9h 6h 4h 2h Kc', 'Qs Js Td 9c 8d'],
          deck: '7c',
          before: [RAISE, CALL, draw(), draw('Kc'), RAISE],
        },
        [{ move: FOLD }],
      ),
    ],
  },
}
