import { and } from '@core/messages/fi/formats'
import { options, shared } from '../../../shared/code-game/messages/fi'
import { lookAtPosition, rowsShow } from '../../../shared/code-game/messages/fi/coach'
import type * as english from '../en'

export const words: typeof english.words = {
  ...shared,
  name: 'Plus/miinus',
  tagline: 'Haarukoi luku numero kerrallaan.',
  rules: [
    'Salakoodi on jono numeroita 0–9, ja sama numero voi toistua. Arvauksen jokainen numero saa merkin: +, jos salakoodin numero on isompi, −, jos se on pienempi, ja =, jos se on sama.',
  ],
  options,
  computers: {
    expert: {
      name: 'Mestari',
      style: 'Puolittaa jokaisen numeron välin eikä koskaan tarvitse viittä arvausta.',
    },
  },
  signs: { '+': 'isompi', '-': 'pienempi', '=': 'sama' },
  par: (guesses) => `Tämän salakoodin par eli Mestarin tulos on ${guesses}.`,
  signsNeeded: 'Anna jokaiselle numerolle merkki.',
  contradiction: (position, row, earlierRow) =>
    `Mikään koodi ei sovi: rivin ${row} paikka ${position} on ristiriidassa rivin ${earlierRow} kanssa. Korjaa jompikumpi rivi.`,
  coach: {
    opening: 'Jokainen numero haarukoidaan erikseen, ja keskeltä arvaaminen puolittaa vaihtoehdot.',
    lookAt: lookAtPosition,
    known: (rows, position, digit) => `${rowsShow(rows)}, että paikan ${position} numero on ${digit}.`,
    between: (rows, position, low, high) =>
      `${rowsShow(rows)}, että paikan ${position} numero on välillä ${low}–${high}.`,
    ranges: (ranges) => `Vasemmalta oikealle numerot voivat olla ${and(ranges)}.`,
    aim: 'Tähtää kunkin välin keskelle.',
    signs: (signs) => `”${signs.join(' ')}”`,
    higher: (position, yours, guessed) => `Paikassa ${position} numerosi ${yours} on isompi kuin ${guessed}.`,
    lower: (position, yours, guessed) =>
      `Paikassa ${position} numerosi ${yours} on pienempi kuin ${guessed}.`,
    same: (position, guessed) => `Paikassa ${position} numero ${guessed} on oikein.`,
  },
}
