import { and, number, percent, plural } from '@core/messages/fi/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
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
  },
  scoring: {
    compare: (guess, row) => `Vertaa rivin ${row} arvausta ${guess} salakoodiisi paikka kerrallaan.`,
    answer: (row, feedback) => `Rivin ${row} palaute on ${feedback}.`,
  },
  review: {
    fewer: (best, bestLeft, left) =>
      `${best} selvittää enemmän: sillä jää keskimäärin noin ${codes(bestLeft)}, omallasi ${number(left, 1)}.`,
    onlyCode: (best) => `Vain ${best} sopi enää kaikkiin riveihin.`,
    couldWin: (best) => `${best} sopi kaikkiin riveihin, joten se olisi voinut voittaa heti.`,
    contradicts: (row, feedback) =>
      `Arvauksesi on ristiriidassa rivin ${row} kanssa: jos se olisi salakoodi, rivin palaute olisi ollut ${feedback}.`,
    nothingNew: (best, left, count) =>
      `Riveistä näki jo tämän arvauksen palautteen, joten se ei selvittänyt mitään. Arvauksella ${best} olisi ${number(count)} koodista jäänyt noin ${number(left, 1)}.`,
    found: 'Päättelit ainoan koodin, joka sopi kaikkiin riveihin.',
    oneIn: (count) =>
      `Se oli yksi ${number(count)} koodista, jotka sopivat kaikkiin riveihin, joten se saattoi voittaa heti.`,
    easier: (best) =>
      `Arvauksesi ei jätä enempää koodeja kuin ${best}, mutta niiden erottelu kestää pidempään.`,
    lastTry: 'Tämä oli viimeinen yritys, ja ratkaisematta jäänyt koodi lasketaan yhdeksi lisäarvaukseksi.',
  },
  leaves: (left, count) => `Keskimäärin ${number(count)} koodista jää jäljelle noin ${number(left, 1)}.`,
  settles: 'Oli palaute mikä tahansa, sen jälkeen tiedät salakoodin.',
}
