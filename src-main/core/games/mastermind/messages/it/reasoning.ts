import { and, capital, or } from '@core/messages/it/formats'
import { list } from '../../../shared/code-game/messages/it/coach'
import type * as english from '../en/reasoning'

const NUMBERS = ['zero', 'uno', 'due', 'tre', 'quattro', 'cinque', 'sei', 'sette', 'otto']
const spelt = (count: number): string => NUMBERS[count] ?? String(count)
const counted = (count: number, one: string, many: string): string =>
  count === 1 ? one : `${spelt(count)} ${many}`
const pegs = (count: number): string => counted(count, 'un piolo', 'pioli')
const exacts = (count: number): string => counted(count, 'un piolo esatto', 'pioli esatti')
const times = (count: number): string => counted(count, 'una volta', 'volte')
const spaces = (count: number): string => counted(count, 'una posizione', 'posizioni')
const places = (positions: number[]): string =>
  `${positions.length === 1 ? 'in posizione' : 'nelle posizioni'} ${list(positions)}`
const agree = (colours: string[], one: string, many: string): string =>
  `${and(colours)} ${colours.length === 1 ? one : many}`

export const reasoning: typeof english.reasoning = {
  absent: (colours) => `${agree(colours, 'non è', 'non sono')} nel segreto`,
  present: (colours) => `${agree(colours, 'è', 'sono')} nel segreto`,
  atLeast: (colours, count) => `${agree(colours, 'compare', 'compaiono ciascuno')} almeno ${times(count)}`,
  atMost: (colours, count) => `${agree(colours, 'compare', 'compaiono ciascuno')} al massimo ${times(count)}`,
  at: (colour, positions) => `${colour} è ${places(positions)}`,
  notAt: (colour, positions) => `${colour} non è in posizione ${or(positions.map(String))}`,
  clauses: (clauses) => clauses.join('; '),
  so: (facts) => `Quindi ${facts}.`,
  given: (facts) => `Sai già che ${facts}.`,

  blank: (row) => `La riga ${row} non ha ottenuto nulla.`,
  noExact: (row) => `La riga ${row} non ha pioli esatti: nessuno dei suoi colori è al posto giusto.`,
  marked: (row) => `La riga ${row} dà la risposta piolo per piolo.`,
  limit: (row, total) => `La riga ${row} indovina solo ${pegs(total)}.`,
  earned: (count, colours) => `${capital(agree(colours, 'spiega', 'spiegano'))} già ${pegs(count)}.`,
  allScore: (row) => `Tutti i pioli della riga ${row} contano.`,
  oneMisses: (row, misses) => `Tutti i pioli della riga ${row} contano, tranne ${spelt(misses)}.`,
  needed: (row, total, possible) =>
    `La riga ${row} indovina ${pegs(total)}, e ne ha ancora in gioco solo ${spelt(possible)}.`,
  scores: (row, total) => `La riga ${row} indovina ${pegs(total)}.`,
  apart: (rows, totals) =>
    `Le righe ${list(rows)} non hanno colori possibili in comune, e indovinano ${totals.map(spelt).join(' più ')} pioli.`,
  thatIsAll: (count) => `Ci sono tutti e ${spelt(count)}.`,
  withKnown: (colours, count) => `Con ${and(colours)}, ci sono tutti e ${spelt(count)}.`,
  filled: (colours) => `${capital(agree(colours, 'occupa', 'occupano'))} già tutte le posizioni.`,
  supply: (supply, open) => `I colori rimasti danno al massimo ${pegs(supply)}, per ${spaces(open)}.`,
  supplyBeside: (row, supply, open) =>
    `I colori della riga ${row} lasciano ${spaces(open)} da riempire, e gli altri danno al massimo ${pegs(supply)}.`,
  onlyColour: (position) => `Per la posizione ${position} resta un solo colore.`,
  onlyPlace: (colour) => `${capital(colour)} è nel segreto, e non ha altro posto.`,
  usedUp: (colour) => `${capital(colour)} è già collocato tante volte quante può comparire.`,
  exactsFound: (row, positions) =>
    `La riga ${row} ha ${exacts(positions.length)}, che conosci già ${places(positions)}. Gli altri non sono esatti.`,
  exactsLeft: (row, positions) =>
    `La riga ${row} ha ${exacts(positions.length)}, e può essere giusta solo ${places(positions)}.`,
  comparePlaces: (rows, positions, ahead, gain) =>
    `Le righe ${list(rows)} differiscono solo ${places(positions)}, e ${gain === 0 ? 'hanno gli stessi esatti' : `la riga ${ahead} ha ${exacts(gain)} in più`}.`,
  compareColours: (row, colours, other, instead) =>
    `La riga ${row} ha i colori della riga ${other}, ma sostituisce ${and(instead)} con ${and(colours)}.`,
  compareTotals: (ahead, gain) =>
    gain === 0 ? 'Indovinano lo stesso numero di pioli.' : `La riga ${ahead} indovina ${pegs(gain)} in più.`,
  leans: 'Con quello che sai di quei pioli, c’è una sola spiegazione.',
  suppose: (fact) => `Ipotesi: ${fact}.`,
  then: (facts) => `Allora ${facts}.`,
  thenBy: (row, facts) => `Allora, per la riga ${row}, ${facts}.`,
  wouldScore(row, would, scored, isExact) {
    const bound = would === 0 ? '' : would > scored ? 'almeno ' : 'al massimo '
    return `La riga ${row} avrebbe indovinato ${bound}${(isExact ? exacts : pegs)(would)}, invece ne ha ${spelt(scored)}.`
  },
  noColour: (position) => `Per la posizione ${position} non resterebbe alcun colore.`,
  noRoom: (colour) => `${capital(colour)} non avrebbe più posto.`,
  tooOften: (colour) => `${capital(colour)} comparirebbe troppe volte.`,
  overfull: 'Al segreto servirebbero più pioli di quanti ne ha.',

  nudges: {
    read: (row) => `Che cosa esclude la riga ${row}?`,
    count: (rows) =>
      `Conta i pioli indovinati ${rows.length === 1 ? 'nella riga' : 'nelle righe'} ${list(rows)}.`,
    countKnown: 'Conta i pioli che ogni colore può ancora avere.',
    position: (position) => `Che cosa resta per la posizione ${position}?`,
    colour: (colour) => `Dove può andare ${colour}?`,
    exacts: (row) => `Quali pioli della riga ${row} possono essere esatti?`,
    compare: (rows) => `Confronta le righe ${list(rows)}.`,
    suppose: (fact) => `Ipotesi: ${fact}. Che cosa non torna?`,
    notes: 'Uno dei tuoi appunti è sbagliato.',
    readOff: 'La soluzione è nei tuoi appunti.',
    none: 'Qui nessun ragionamento breve dà qualcosa di nuovo.',
  },
  wrongNote: (fact) => `Secondo i tuoi appunti ${fact}, ma nessun codice possibile lo consente.`,
  readOff: 'Per ogni posizione resta un solo colore.',
  openColours: (colours) =>
    `Non si sa ancora quante volte ${colours.length === 1 ? 'compare' : 'compaiono'} ${and(colours)}. Un tentativo può scoprirlo.`,
  openAll:
    'Più miscele di colori sono ancora possibili: scegli un tentativo a cui risponderebbero in modo diverso.',
  openOrder: 'Le righe fissano i colori, ma non l’ordine. Un tentativo che li sposta può scoprirlo.',
  checkEach: 'Confronta un codice con ogni riga: uno solo le rispetta tutte.',
  answer: (code) => `La soluzione è ${code}.`,
}
