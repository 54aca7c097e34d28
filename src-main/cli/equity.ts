import { excerpt, Refusal } from '@core/contract/refusal'
import type { Card } from '@core/games/poker/cards/card'
import { CARD_NAMES, writeCards } from '@core/games/poker/cards/card-text'
import type { Equities } from '@core/games/poker/holdem/odds/equity'
import { holdem } from '@core/games/poker/holdem/rules'
import { BOARD_SIZES } from '@core/games/poker/holdem/rules/types'
import { cardsIn } from '@core/games/poker/read-hands'
import { equityWords as words } from '@core/messages/commands/equity'
import type { DefineCommand } from './command'
import { print } from './output'
import { badUsage } from './usage'

function read(text: string, sizes: readonly number[], problem: (word: string) => string): Card[] {
  const cards = cardsIn(text)
  if (!cards || !sizes.includes(cards.length)) throw new Refusal(() => problem(excerpt(text)))
  return cards
}

export const define: DefineCommand = (command, { pool }) =>
  command
    .description(words.summary)
    .argument('[HAND...]', words.help.hands)
    .option('--board <CARDS>', words.help.board)
    .option('--json', words.help.json)
    .action(async (texts: string[], flags: { board?: string; json?: true }) => {
      const { min, max } = holdem.seatRange
      if (texts.length < min || texts.length > max) throw badUsage(words.handCount(texts.length))
      const hands = texts.map((text) => read(text, [2], words.badHand))
      const board = read(flags.board ?? '', BOARD_SIZES, words.badBoard)
      const twice = [...hands.flat(), ...board].find((card, at, all) => all.indexOf(card) < at)
      if (twice !== undefined) throw new Refusal(() => words.repeatedCard(CARD_NAMES[twice]))

      const asked = { game: 'holdem', name: 'equity', question: { hands, board } } as const
      const { boards, hands: counts } = (await pool.quick('answer', asked)) as Equities
      const rows = counts.map((count, at) => ({ cards: writeCards(hands[at]).join(''), ...count }))
      const lines = flags.json
        ? [JSON.stringify({ boards, hands: rows })]
        : [...rows.map(words.hand), words.boards(boards)]
      await print(`${lines.join('\n')}\n`)
    })
