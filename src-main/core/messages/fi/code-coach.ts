import type * as english from '../en/code-coach'
import { and, number, percent, plural } from './formats'

const list = (numbers: number[]): string => and(numbers.map(String))
const tenths = (value: number): number => Number(value.toFixed(1))
const bits = (value: number): string => plural(tenths(value), '# bitti', '# bittiä')
const bitsAsObject = (value: number): string => plural(tenths(value), '# bitin', '# bittiä')
const codes = (count: number): string => plural(count, '# koodi', '# koodia')
const times = (count: number): string => plural(count, 'kerran', '# kertaa')
const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `Rivi ${rows[0]} osoittaa` : `Rivit ${list(rows)} osoittavat yhdessä`
const rowsTell = (rows: number[]): string =>
  rows.length === 1 ? `rivi ${rows[0]} kertoo` : `rivit ${list(rows)} kertovat`
const lookAtPosition = (rows: number[], position: number): string =>
  `Katso, mitä ${rowsTell(rows)} paikasta ${position}.`

/** Colours and codes arrive in the nominative, and every sentence keeps them so. */
export const codeCoach: typeof english.codeCoach = {
  codesLeft: (count) =>
    count === 1 ? 'Enää yksi koodi sopii.' : `Sopivia koodeja on vielä ${number(count)}.`,
  opening: (count) =>
    `Mahdollisia salakoodeja on ${number(count)}. Etsi arvaus, jonka palautetta on vaikea ennustaa.`,
  lastTry: 'Tämä on viimeinen yrityksesi, joten arvaa koodi, joka sopii kaikkiin riveihin.',
  answer: {
    guess: (guess) => `Arvaa ${guess}.`,
    certain: 'Sen on oltava salakoodi.',
    chance: (chance) => `Se sopii kaikkiin riveihin ja voittaa heti ${percent(chance)}:n todennäköisyydellä.`,
    probe: (row) =>
      `Rivin ${row} perusteella arvaus ei voi olla salakoodi, mutta se erottelee sopivat koodit hyvin.`,
    expect: (expected, left) =>
      `Keskimäärin se antaa ${bitsAsObject(expected)} tietoa, ja jäljelle jää noin ${codes(left)}.`,
  },
  scoring: {
    compare: (guess, row) => `Vertaa rivin ${row} arvausta ${guess} salakoodiisi paikka kerrallaan.`,
    answer: (row, feedback) => `Rivin ${row} palaute on ${feedback}.`,
  },
  review: {
    won: 'Ratkaisit salakoodin.',
    wonAgainstOdds: (count) => `Ratkaisit salakoodin, vaikka sopivia koodeja oli vielä ${number(count)}.`,
    sound: (expected) => `Hyvä arvaus, arvoltaan keskimäärin ${bits(expected)}.`,
    close: (best) => `Arvauksesi ja ${best} ovat niin tasaväkiset, ettei otos koodeista erota niitä.`,
    slightly: (best) => `Kelpo arvaus; ${best} oli vain hieman parempi.`,
    weaker: (expected, best, bestExpected) =>
      `Tämän arvauksen arvo oli keskimäärin ${bits(expected)}, kun taas ${best} olisi antanut ${bitsAsObject(bestExpected)}.`,
    onlyCode: (best) => `Vain ${best} sopi enää kaikkiin riveihin.`,
    couldWin: (best) => `${best} sopi kaikkiin riveihin, joten se olisi voinut voittaa heti.`,
    contradicts: (row, feedback) =>
      `Arvauksesi on ristiriidassa rivin ${row} kanssa: jos se olisi salakoodi, rivin palaute olisi ollut ${feedback}.`,
    narrowed: (before, after, gained) =>
      `Palautteen jälkeen ${number(before)} koodista jäi jäljelle ${number(after)}, eli tietoa kertyi ${bits(gained)}.`,
    nothingNew: 'Palaute ei kertonut mitään uutta.',
    estimated: 'Keskiarvot on arvioitu koodien otoksesta.',
  },
  mastermind: {
    colour: (name, symbol) => `${name} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) =>
      `Liian harvat värit testaavat vähän, ja liian monet hämärtävät palautteen. Tässä koossa kannattaa avata ${number(colours)} eri värillä.`,
    anyOpening: 'Ilman toistoja kaikki ensimmäiset arvaukset ovat yhtä hyviä.',
    lookAtColour: (rows, colour) => `Katso, mitä ${rowsTell(rows)} tästä väristä: ${colour}.`,
    lookAtPosition,
    lookAtRow: (row) => `Mieti, kuinka paljon rivistä ${row} kannattaa säilyttää.`,
    placed: (rows, colour, position) => `${rowsShow(rows)}, että paikassa ${position} on ${colour}.`,
    notAt: (rows, colour, position) => `${rowsShow(rows)}, että ${colour} ei ole paikassa ${position}.`,
    absent: (rows, colours) =>
      `${rowsShow(rows)}, että ${and(colours)} ${colours.length === 1 ? 'puuttuu' : 'puuttuvat'} salakoodista.`,
    exactly: (rows, colour, count) =>
      `${rowsShow(rows)}, että ${colour} on salakoodissa täsmälleen ${times(count)}.`,
    atLeast: (rows, colour, count) =>
      `${rowsShow(rows)}, että ${colour} on salakoodissa ainakin ${times(count)}.`,
    atMost: (rows, colour, count) =>
      `${rowsShow(rows)}, että ${colour} on salakoodissa enintään ${times(count)}.`,
    keep: (row, exact, misplaced, wrong) =>
      `Näin pääset rivistä ${row} salakoodiin: pidä ${plural(exact, '# nappula', '# nappulaa')}, siirrä ${misplaced} ja vaihda ${wrong}.`,
    exactAt(positions) {
      if (positions.length === 0) return 'Yksikään nappula ei ole kohdallaan.'
      return positions.length === 1
        ? `Paikan ${positions[0]} nappula on kohdallaan.`
        : `Paikkojen ${list(positions)} nappulat ovat kohdallaan.`
    },
    misplaced: (colours) =>
      colours.length === 0
        ? 'Arvauksen lopuille nappuloille ei jää paria salakoodissasi.'
        : `Lopuista nappuloista sekä arvauksessa että salakoodissasi on ${and(colours)}.`,
  },
  plusMinus: {
    opening: 'Jokainen paikka on oma hakunsa, ja keskeltä valittu numero puolittaa sen välin.',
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
