import type { Setup } from '@core/contract/game'
import { unoWords } from '@core/games/uno/messages'
import type { UnoOptions } from '@core/games/uno/rules/switches'
import { t } from '../../state/profile.svelte'
import type { Rule } from '../contract'

export function rulesInForce({ options, seats }: Setup<UnoOptions>): (Rule | false)[] {
  const { ruleBook: book, options: labels, table } = unoWords(t)
  const named = (option: keyof UnoOptions, text: string): Rule | false =>
    options[option] === true && { name: labels[option].label, text }
  const isMatch = options.match === 'to-500'
  const playsOn = options.finish !== 'first' && !isMatch && !options.partners && seats.length > 2
  const turn = [
    book.dealt(options.handSize),
    options.mustPlay ? book.mustPlay : book.mayDraw,
    options.drawLimit > 0 && book.drawLimit(options.drawLimit),
    !options.blackLast && book.noBlackLast,
    options.reverseSkips && (seats.length === 2 || playsOn) && book.reverseSkips,
    playsOn && book.playOn,
  ]
  return [
    { text: turn.filter(Boolean).join(' ') },
    named('multiCard', book.multiCard),
    named('callUno', options.catching ? `${book.call} ${book.catching}` : book.call),
    named('challenge', book.challenge),
    named('stacking', labels.stacking.help),
    options.stacking && named('mixedStacking', labels.mixedStacking.help),
    named('sevenZero', book.sevenZero),
    named('jumpIn', book.jumpIn),
    named('partners', labels.partners.help),
    isMatch && { name: table.toTarget(options.target), text: book.scoring },
  ]
}
