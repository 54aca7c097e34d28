import type { Lessons, Scene, Step } from '@core/contract/lesson'
import { PERSON } from '@core/contract/seats'
import { cards, laidOut, play, type Layout } from '../rules/layout'
import { AT_THE_TABLE, FAMILY, HOUSE, STANDARD } from '../rules/switches'
import type { Uno, UnoMove } from '../rules/types'
import { lessonWords } from './messages'

const DRAW: UnoMove = { kind: 'draw' }

function scene(layout: Layout, steps: Step<Uno>[], rules = STANDARD): Scene<Uno> {
  const options = { ...rules, ...AT_THE_TABLE }
  return { setup: { options, seats: [PERSON, 'dumb'] }, position: laidOut(layout, options), steps }
}

interface Laying {
  /** The colour to name. */
  named?: string
  mustCall?: boolean
  cited?: string
}

/** A wild that names no colour here may name any. */
function lay(
  card: string,
  script: UnoMove[] = [],
  { named, mustCall = false, cited = '' }: Laying = {},
): Step<Uno> {
  const wanted = play(card, named ?? (card === 'W' ? 'R' : undefined), mustCall)
  return {
    move: wanted,
    accepts: (move) =>
      move.kind === 'play' &&
      move.cards.join() === wanted.cards.join() &&
      (!named || move.colour === wanted.colour) &&
      (move.call || !mustCall),
    cited: cards(cited),
    script,
  }
}

export const lessons: Lessons<Uno> = {
  words: lessonWords,
  scenes: {
    first: [
      scene({ hands: ['R8 G3 B7 Y1', 'R3 G9 Y6 B2 Y4'], discards: 'R5', pile: 'R2' }, [
        lay('R8', [play('R3')], { cited: 'R8' }),
        lay('G3', [play('G9')], { cited: 'G3' }),
        { move: DRAW },
      ]),
      scene({ hands: ['GS G+ B7 B7 W', 'B4 B9 Y6'], discards: 'G9', pile: 'R1 Y2' }, [
        lay('GS', [], { cited: 'GS' }),
        lay('G+', [], { cited: 'G+' }),
        lay('W', [play('B4')], { named: 'B', cited: 'W' }),
        lay('B7', [play('B9')], { mustCall: true, cited: 'B7' }),
        lay('B7', [], { cited: 'B7' }),
      ]),
    ],
    colours: [
      scene({ hands: ['R9 G2 G5 G7 G8', 'G1 Y6 B2 Y4 R1'], discards: 'R5' }, [
        lay('G5', [play('G1')], { cited: 'R9 G5' }),
      ]),
      scene({ hands: ['B3 B6 Y3 R1 G8', 'Y9 R4 G2'], discards: 'B8', pile: 'R7 G4' }, [
        lay('B3', [DRAW], { cited: 'B3' }),
        lay('B6', [DRAW], { cited: 'B6 Y3' }),
      ]),
    ],
    wilds: [
      scene({ hands: ['R2 G7 W', 'G2 Y7 B4 B9'], discards: 'R5' }, [
        lay('R2', [play('G2')], { cited: 'R2 W' }),
        lay('G7', [play('Y7')], { mustCall: true, cited: 'G7 W' }),
        lay('W', [], { cited: 'W' }),
      ]),
    ],
    attack: [
      scene({ hands: ['R4 R+ B9 G1', 'R8'], discards: 'R7' }, [lay('R+', [], { cited: 'R4 R+' })]),
      scene({ hands: ['R4 RS RS', 'R8'], discards: 'R7' }, [
        lay('RS', [], { cited: 'RS' }),
        lay('RS', [], { mustCall: true, cited: 'RS' }),
        lay('R4', [], { cited: 'R4' }),
      ]),
    ],
    house: [
      scene(
        { hands: ['R7 G7 B7 Y2 Y9', 'R1 G4 B5 Y6'], discards: 'R5' },
        [
          {
            move: play('R7 G7 B7'),
            accepts: (move) => move.kind === 'play' && move.cards.length === 3,
            cited: cards('R7 G7 B7'),
          },
        ],
        HOUSE,
      ),
      scene({ hands: ['Y2 Y9', 'R1 G4 Y6'], discards: 'B5', pile: 'R3 G8 Y1' }, [{ move: DRAW }], HOUSE),
    ],
    family: [
      scene(
        { hands: ['R4 B+ G1 Y8', 'R+ G6 Y2'], discards: 'R5' },
        [lay('R4', [play('R+')], { cited: 'R4' }), lay('B+', [DRAW], { cited: 'B+' })],
        FAMILY,
      ),
      scene(
        { hands: ['R7 R2 B9 G1 Y8 Y3', 'G6 B2'], discards: 'R5' },
        [lay('R7', [], { cited: 'R7' })],
        FAMILY,
      ),
    ],
  },
}
