import { and, capital, or } from '@core/messages/fr/formats'
import { list, rowsNamed } from '../../../shared/code-game/messages/fr/coach'
import type * as english from '../en/reasoning'

const NUMBERS = ['aucun', 'un', 'deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit']
const spelt = (count: number): string => NUMBERS[count] ?? String(count)
const pegs = (count: number): string => `${spelt(count)} pion${count > 1 ? 's' : ''}`
const exacts = (count: number): string => `${pegs(count)} bien placé${count > 1 ? 's' : ''}`
const times = (count: number): string => `${count === 1 ? 'une' : spelt(count)} fois`
const spaces = (count: number): string => (count === 1 ? 'une position' : `${spelt(count)} positions`)
const places = (positions: number[]): string =>
  `en position${positions.length > 1 ? 's' : ''} ${list(positions)}`
const agree = (colours: string[], one: string, many: string): string =>
  `${and(colours)} ${colours.length === 1 ? one : many}`

export const reasoning: typeof english.reasoning = {
  absent: (colours) => `${agree(colours, 'est absent', 'sont absents')} du secret`,
  present: (colours) => `${agree(colours, 'est', 'sont')} dans le secret`,
  atLeast: (colours, count) => `${agree(colours, 'figure', 'figurent chacun')} au moins ${times(count)}`,
  atMost: (colours, count) => `${agree(colours, 'figure', 'figurent chacun')} au plus ${times(count)}`,
  at: (colour, positions) => `${colour} est ${places(positions)}`,
  notAt: (colour, positions) => `${colour} n’est pas en position ${or(positions.map(String))}`,
  clauses: (clauses) => clauses.join('\u00a0; '),
  so: (facts) => `Donc ${facts}.`,
  given: (facts) => `On sait déjà que ${facts}.`,

  blank: (row) => `La ligne ${row} n’a rien obtenu.`,
  noExact: (row) =>
    `La ligne ${row} n’a aucun pion bien placé\u00a0: aucune de ses couleurs n’est à sa place.`,
  marked: (row) => `La ligne ${row} donne la réponse pion par pion.`,
  limit: (row, total) => `La ligne ${row} compte seulement ${pegs(total)}.`,
  earned: (count, colours) => `${capital(agree(colours, 'lui vaut', 'lui valent'))} déjà ${pegs(count)}.`,
  allScore: (row) => `Tous les pions de la ligne ${row} comptent.`,
  oneMisses: (row, misses) => `Tous les pions de la ligne ${row} comptent, sauf ${spelt(misses)}.`,
  needed: (row, total, possible) =>
    `La ligne ${row} compte ${pegs(total)}, et elle n’en a plus que ${spelt(possible)} de possible${possible > 1 ? 's' : ''}.`,
  scores: (row, total) => `La ligne ${row} compte ${pegs(total)}.`,
  apart: (rows, totals) =>
    `Les lignes ${list(rows)} n’ont aucune couleur possible en commun, et comptent ${totals.map(spelt).join(' plus ')} pions.`,
  thatIsAll: (count) => `Les ${spelt(count)} y sont.`,
  withKnown: (colours, count) => `Avec ${and(colours)}, les ${spelt(count)} y sont.`,
  filled: (colours) => `${capital(agree(colours, 'occupe', 'occupent'))} déjà toutes les positions.`,
  supply: (supply, open) =>
    `Les couleurs restantes fournissent au plus ${pegs(supply)}, pour ${spaces(open)}.`,
  supplyBeside: (row, supply, open) =>
    `Les couleurs de la ligne ${row} laissent ${spaces(open)} à remplir, et les autres fournissent au plus ${pegs(supply)}.`,
  onlyColour: (position) => `Il ne reste qu’une couleur pour la position ${position}.`,
  onlyPlace: (colour) => `${capital(colour)} est dans le secret, et n’a pas d’autre place.`,
  usedUp: (colour) => `${capital(colour)} est déjà placé autant de fois qu’il peut figurer.`,
  exactsFound: (row, positions) =>
    `La ligne ${row} a ${exacts(positions.length)}, que l’on connaît déjà ${places(positions)}. Les autres ne sont pas à leur place.`,
  exactsLeft: (row, positions) =>
    `La ligne ${row} a ${exacts(positions.length)}, et ne peut être juste qu’${places(positions)}.`,
  comparePlaces: (rows, positions, ahead, gain) =>
    `Les lignes ${list(rows)} ne diffèrent qu’${places(positions)}, et ${gain === 0 ? 'ont autant de pions bien placés' : `la ligne ${ahead} a ${exacts(gain)} de plus`}.`,
  compareColours: (row, colours, other, instead) =>
    `La ligne ${row} a les couleurs de la ligne ${other}, sauf qu’elle remplace ${and(instead)} par ${and(colours)}.`,
  compareTotals: (ahead, gain) =>
    gain === 0 ? 'Elles comptent autant de pions.' : `La ligne ${ahead} compte ${pegs(gain)} de plus.`,
  leans: 'Vu ce que l’on sait de ces pions, cela ne s’explique que d’une façon.',
  suppose: (fact) => `Hypothèse\u00a0: ${fact}.`,
  then: (facts) => `Alors ${facts}.`,
  thenBy: (row, facts) => `Alors, d’après la ligne ${row}, ${facts}.`,
  wouldScore(row, would, scored, isExact) {
    const amount = (isExact ? exacts : pegs)(would)
    const claim =
      would === 0 ? `n’aurait ${amount}` : `aurait ${would > scored ? 'au moins' : 'au plus'} ${amount}`
    return `La ligne ${row} ${claim}, or elle ${scored === 0 ? 'n’en' : 'en'} a ${spelt(scored)}.`
  },
  noColour: (position) => `Il ne resterait aucune couleur pour la position ${position}.`,
  noRoom: (colour) => `${capital(colour)} n’aurait plus de place.`,
  tooOften: (colour) => `${capital(colour)} figurerait trop souvent.`,
  overfull: 'Il faudrait au secret plus de pions qu’il n’en a.',

  nudges: {
    read: (row) => `Qu’est-ce que la ligne ${row} exclut\u00a0?`,
    count: (rows) => `Comptez les pions obtenus par ${rowsNamed(rows)}.`,
    countKnown: 'Comptez les pions que chaque couleur peut encore avoir.',
    position: (position) => `Que reste-t-il pour la position ${position}\u00a0?`,
    colour: (colour) => `Où peut aller ${colour}\u00a0?`,
    exacts: (row) => `Quels pions de la ligne ${row} peuvent être bien placés\u00a0?`,
    compare: (rows) => `Comparez ${rowsNamed(rows)}.`,
    suppose: (fact) => `Hypothèse\u00a0: ${fact}. Qu’est-ce qui cloche\u00a0?`,
    notes: 'Une de vos notes est fausse.',
    readOff: 'La solution est dans vos notes.',
    none: 'Aucun raisonnement court n’apporte ici du nouveau.',
  },
  wrongNote: (fact) => `D’après vos notes, ${fact}, mais aucun code possible ne le permet.`,
  readOff: 'Il ne reste qu’une couleur par position.',
  openColours: (colours) =>
    `On ignore encore combien de fois ${colours.length === 1 ? 'figure' : 'figurent'} ${and(colours)}. Un essai peut le révéler.`,
  openAll:
    'Plusieurs mélanges de couleurs restent possibles\u00a0: choisissez un essai auquel ils répondraient différemment.',
  openOrder: 'Les lignes fixent les couleurs, mais pas leur ordre. Un essai qui les déplace peut le révéler.',
  checkEach: 'Confrontez un code à chaque ligne\u00a0: un seul les respecte toutes.',
  answer: (code) => `La solution est ${code}.`,
}
