import { pokerWords } from '../messages'
import { botFrom } from './bot'
import { spareCards } from '../strategy/textbook'

/** Calls everything and never raises. Keeps pairs and better, or else its highest card. */
export const novice = botFrom({
  wager: () => ({ wager: 'call', why: (t) => pokerWords(t).why.callsAll }),
  draw: ({ hand }) => ({ thrown: spareCards(hand), why: (t) => pokerWords(t).why.keepsMade }),
})
