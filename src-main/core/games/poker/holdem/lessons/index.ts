import type { Lessons, Scene, Step } from '@core/contract/lesson'
import { PERSON, type Seat } from '@core/contract/seats'
import { allCards, without } from '../../cards/card'
import { namedCards as cards } from '../../cards/card-text'
import { dealWithButton } from '../../lessons/deal'
import { holdem } from '../rules'
import type { Holdem, Move } from '../rules/types'
import { lessonWords } from './messages'

interface Layout {
  /** By seat. Any other seats get what is left. */
  hands: string[]
  board: string
  players?: number
  button?: Seat
  /** The moves so far. */
  before?: Move[]
}

const FOLD: Move = { kind: 'fold' }
const CALL: Move = { kind: 'call' }
const raiseTo = (to: number): Move => ({ kind: 'raise', to })
/** Two players put in 50 each, and then check the flop. */
const TO_THE_TURN = [raiseTo(50), CALL, CALL, CALL]
const TO_THE_RIVER = [...TO_THE_TURN, CALL, CALL]

function scene(
  { hands, board, players = 2, button = 0, before = [] }: Layout,
  steps: Step<Holdem>[],
): Scene<Holdem> {
  const seats = Array.from({ length: players }, (_, seat) => (seat === 0 ? PERSON : 'novice'))
  const setup = { options: { ...holdem.defaults.options, mode: 'cash' as const }, seats }
  const position = dealWithButton(holdem, setup, button)
  const rest = without(allCards(), cards([...hands, board].join(' ')))
  position.hands = seats.map((_, seat) => (seat < hands.length ? cards(hands[seat]) : rest.splice(0, 2)))
  position.runout = cards(board)
  for (const move of before) holdem.play(position, move)
  return { setup, position, steps }
}

/** Any size up to `most` is right. */
function raise(to: number, most: number, script: Move[]): Step<Holdem> {
  return { move: raiseTo(to), accepts: (move) => move.kind === 'raise' && move.to <= most, script }
}

export const lessons: Lessons<Holdem> = {
  words: lessonWords,
  scenes: {
    first: [
      scene({ hands: ['As Ks', 'Qd Jd'], board: 'Kh 7c 2d 4s Jc' }, [
        { ...raise(30, 100, [CALL, CALL]), cited: cards('As Ks') },
        { ...raise(40, 200, [CALL, CALL]), cited: cards('Ks Kh') },
        { move: CALL, isShown: true, cited: cards('4s'), script: [raiseTo(40)] },
        { move: CALL, isShown: true, cited: cards('Ks Kh') },
      ]),
      scene({ hands: ['7d 2c', 'Ah Qh'], board: 'Ks 9c 5d 4h Jc', button: 1, before: [raiseTo(40)] }, [
        { move: FOLD, cited: cards('7d 2c') },
      ]),
    ],
    'best-five': [
      scene({ hands: ['Kh 3c', 'Ac Jd'], board: 'Ah 9h 6h 2h Jc', before: [...TO_THE_RIVER, raiseTo(50)] }, [
        raise(150, Infinity, [CALL]),
      ]),
      scene({ hands: ['3d 2c', '9h 9s'], board: 'Ah Kd Qc Js Th', before: [...TO_THE_RIVER, raiseTo(50)] }, [
        { move: CALL },
      ]),
      scene({ hands: ['Ad Kc', 'Ac 8d'], board: 'As Th 7c 4d 2s', before: [...TO_THE_RIVER, CALL] }, [
        { ...raise(60, 200, [CALL]), cited: cards('Ad As Kc') },
      ]),
    ],
    'pot-odds': [
      scene({ hands: ['6h 5h', 'Ks 9d'], board: 'Kh Jh 2c Ts 3d', before: [...TO_THE_TURN, raiseTo(20)] }, [
        { move: CALL, cited: cards('6h 5h Kh Jh') },
      ]),
      scene({ hands: ['6h 5h', 'Ks 9d'], board: 'Kh Jh 2c Ts 3d', before: [...TO_THE_TURN, raiseTo(100)] }, [
        { move: FOLD, cited: cards('6h 5h Kh Jh') },
      ]),
    ],
    position: [
      scene({ hands: ['Ad 8c'], board: 'Ks 9c 5d 4h Jc', players: 6, button: 3 }, [
        { move: FOLD, cited: cards('Ad 8c') },
      ]),
      scene({ hands: ['Ad 8c'], board: 'Ks 9c 5d 4h Jc', players: 6, before: [FOLD, FOLD, FOLD] }, [
        { ...raise(25, 50, [FOLD, CALL, CALL]), cited: cards('Ad 8c') },
      ]),
    ],
  },
}
