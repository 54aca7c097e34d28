import { and, number, percent, plural } from '@core/messages/fi/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
const tenths = (value: number): number => Number(value.toFixed(1))
const bits = (value: number): string => plural(tenths(value), '# bitti', '# bittiä')
const bitsAsObject = (value: number): string => plural(tenths(value), '# bitin', '# bittiä')
const codes = (count: number): string => plural(count, '# koodi', '# koodia')
export const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `Rivi ${rows[0]} osoittaa` : `Rivit ${list(rows)} osoittavat yhdessä`
const rowsTell = (rows: number[]): string =>
  rows.length === 1 ? `rivi ${rows[0]} kertoo` : `rivit ${list(rows)} kertovat`
export const lookAtPosition = (rows: number[], position: number): string =>
  `Katso, mitä ${rowsTell(rows)} paikasta ${position}.`

export const coach: typeof english.coach = {
  codesLeft: (count) =>
    count === 1 ? 'Enää yksi koodi sopii.' : `Sopivia koodeja on vielä ${number(count)}.`,
  opening: (count) =>
    `Mahdollisia salakoodeja on ${number(count)}. Etsi arvaus, jonka palautetta on vaikea ennustaa.`,
  candidates: 'Sopivat koodit',
  lastTry: 'Tämä on viimeinen yrityksesi, joten arvaa koodi, joka sopii kaikkiin riveihin.',
  answer: {
    guess: (guess) => `Arvaa ${guess}.`,
    certain: 'Muuta vaihtoehtoa ei ole.',
    chance: (chance) => `Se sopii kaikkiin riveihin ja voittaa heti ${percent(chance)}:n todennäköisyydellä.`,
    probe: (row) =>
      `Rivin ${row} perusteella arvaus ei voi olla salakoodi, mutta se erottelee sopivat koodit hyvin.`,
    expect: (left, count) => `Keskimäärin ${number(count)} koodista jää jäljelle noin ${number(left)}.`,
  },
  scoring: {
    compare: (guess, row) => `Vertaa rivin ${row} arvausta ${guess} salakoodiisi paikka kerrallaan.`,
    answer: (row, feedback) => `Rivin ${row} palaute on ${feedback}.`,
  },
  review: {
    won: 'Ratkaisit salakoodin.',
    wonAgainstOdds: (count) => `Ratkaisit salakoodin, vaikka sopivia koodeja oli vielä ${number(count)}.`,
    sound: (left) => `Hyvä arvaus: keskimäärin jäljelle jää noin ${codes(left)}.`,
    close: (best) => `Arvauksesi ja ${best} ovat niin tasaväkiset, ettei otos koodeista erota niitä.`,
    slightly: (best) => `Kelpo arvaus; ${best} oli vain hieman parempi.`,
    fewer: (best, bestLeft, left) =>
      `Arvauksella ${best} olisi jäänyt noin ${codes(bestLeft)}, omallasi ${number(left)}.`,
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
}
