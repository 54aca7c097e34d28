/** Puts into a word what sets one play apart from another. */
import type { Messages } from '../../../messages'
import type { Play, UnoView } from '../types'
import { type Prospect, prospectOf } from './prospect'
import { knowledgeOf } from './unseen'

export type Merit = keyof Messages['games']['uno']['merits']

const NEARLY_OUT = 3
const CLEAR_DIFFERENCE = 0.1

const blacks = ({ kept }: Prospect): number => kept.wilds + kept.wildFours
const actions = ({ kept }: Prospect): number => kept.skips + kept.drawTwos + kept.wildFours
const chains = (prospect: Prospect): boolean => prospect.playsAgain && prospect.canFollow

/** The weightiest first. */
const TESTS: [Merit, (play: Prospect, other: Prospect, view: UnoView) => boolean][] = [
  ['goesOut', (play) => play.kept.cards === 0],
  ['hitsLeader', (play, other) => play.penalty > other.penalty && play.neighbourCards <= NEARLY_OUT],
  ['anotherTurn', (play, other) => chains(play) && !chains(other)],
  [
    'shedsBlack',
    (play, other, { options }) => !options.blackLast && other.kept.symbols === 0 && play.kept.symbols > 0,
  ],
  ['keepsBlack', (play, other) => blacks(play) > blacks(other)],
  [
    'blocks',
    (play, other) => !play.playsAgain && play.rivalStuck > Math.max(0.5, other.rivalStuck + CLEAR_DIFFERENCE),
  ],
  ['fewerSymbols', (play, other, { options }) => options.multiCard && play.kept.symbols < other.kept.symbols],
  ['keepsAction', (play, other) => actions(play) > actions(other)],
  ['longColour', (play, other) => play.kept.inColour > other.kept.inColour],
  ['staysFlexible', (play, other) => play.answers > other.answers + CLEAR_DIFFERENCE],
  ['fewerCards', (play, other) => play.kept.cards < other.kept.cards],
]

export function meritOver(view: UnoView, play: Play, other: Play): Merit {
  const knowledge = knowledgeOf(view)
  const [mine, theirs] = [play, other].map((each) => prospectOf(view, knowledge, each))
  return TESTS.find(([, holds]) => holds(mine, theirs, view))?.[0] ?? 'balance'
}
