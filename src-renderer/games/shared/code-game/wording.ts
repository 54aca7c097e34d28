/** The sentences that both code games hand to the shell. */
import { GUEST, isHuman, PERSON, leadingSeat } from '@core/contract/seats'
import { isSolved, wrongRows } from '@core/games/shared/code-game/checks'
import { codeWords } from '@core/games/shared/code-game/messages'
import type { CodeOptions, CodeTypes } from '@core/games/shared/code-game/types'
import { describeCodeProblem } from '@core/games/shared/code-game/wording'
import { t } from '../../../state/profile.svelte'
import type { GameUi } from '../../contract'
import type { Skin } from './skin'

type Shared =
  'firstLesson' | 'rulesInForce' | 'describeEvent' | 'describeRejection' | 'describeResult' | 'sound'

export function codeGameUi<Options extends CodeOptions, Feedback>(
  skin: Skin<Options, Feedback>,
): Pick<GameUi<CodeTypes<Options, Feedback>>, Shared> {
  return {
    firstLesson: ({ mode }) => (mode === 'maker' || mode === 'duel' ? mode : undefined),
    rulesInForce({ options, seats }) {
      const { ruleBook: book, people } = codeWords(t)
      const byPeople = seats.length > 1 && seats.every(isHuman)
      const maker = byPeople
        ? people.modeHelp.maker
        : `${book.maker} ${options.cheating ? book.cheating : book.honest}`
      const text = options.mode === 'maker' ? maker : options.mode === 'duel' ? book.duel : book.breaker
      return [skin.secretRule !== undefined && { text: skin.secretRule(options) }, { text }]
    },
    sound: ({ type }) => (type === 'nothing-fits' ? 'refuse' : 'place'),

    describeEvent(event, { seats, names }) {
      const { events, people } = codeWords(t)
      switch (event.type) {
        case 'secret-set': {
          const { seat = leadingSeat(seats), typed } = event
          if (seats[seat] === GUEST) return people.secretSet(names[seat])
          return typed ? events.secretTyped : events.secretKept
        }
        case 'asked':
          return events.asked(names[1 - leadingSeat(seats)], event.guess)
        case 'scored':
          return seats[event.seat] === PERSON
            ? events.yours(event.row + 1, event.guess, skin.describe(event.feedback))
            : events.theirs(names[event.seat], event.row + 1, event.guess, skin.describe(event.feedback))
        case 'corrected':
          return events.corrected(event.row + 1, skin.describe(event.feedback))
        case 'pasted':
          return events.pasted
        case 'nothing-fits':
          return events.nothingFits
      }
    },

    describeRejection(rejection) {
      const { rejections } = codeWords(t)
      switch (rejection.code) {
        case 'not-now':
          return rejections.notNow
        case 'secret-needed':
          return rejections.secretNeeded
        case 'impossible-feedback':
          return rejections.impossible
        case 'no-attempt-left':
          return rejections.noAttemptLeft
        case 'unchanged':
          return rejections.unchanged
        case 'wrong-feedback':
          return rejections.wrongFeedback(skin.describe(rejection.right))
        case 'contradicts':
          return (
            skin.puzzleWords?.().wrong(rejection.guess, rejection.row + 1, skin.describe(rejection.would)) ??
            ''
          )
        default:
          return describeCodeProblem(rejection, t)
      }
    },

    describeResult({ options: { mode }, lead, puzzles: [own, theirs], isPuzzle }, { seats, names }) {
      if (isPuzzle && skin.puzzleWords) return skin.puzzleWords().found
      const { results, people } = codeWords(t)
      const [found, theyFound] = [isSolved(skin.scoring, own.rows), isSolved(skin.scoring, theirs.rows)]
      if (seats[lead] === GUEST)
        return [
          mode !== 'maker' && (found ? people.cracked : people.missed)(names[lead], own.rows.length),
          mode !== 'breaker' &&
            (theyFound ? people.cracked : people.missed)(names[1 - lead], theirs.rows.length),
        ]
          .filter(Boolean)
          .join(' ')
      if (found && theyFound) return results.bothCracked(own.rows.length)
      const wrong = wrongRows(skin.scoring, theirs).map((row) => row + 1)
      const sentences = [
        mode !== 'maker' && (found ? results.cracked(own.rows.length) : results.missed(own.secret ?? '')),
        mode !== 'breaker' &&
          !found &&
          (theyFound ? results.theyCracked : results.theyMissed)(names[1 - lead], theirs.rows.length),
        theyFound &&
          !isHuman(seats[1 - lead]) &&
          theirs.rows.length === 1 &&
          wrong.length === 0 &&
          results.luckyOpening,
        wrong.length > 0 && results.misled(wrong),
      ]
      return sentences.filter(Boolean).join(' ')
    },
  }
}
