/** A colour's name is never inflected, so every sentence keeps it in the nominative. */
import { and, capital } from '@core/messages/fi/formats'
import { list } from '../../../shared/code-game/messages/fi/coach'
import type * as english from '../en/reasoning'

const NUMBERS = ['nolla', 'yksi', 'kaksi', 'kolme', 'neljä', 'viisi', 'kuusi', 'seitsemän', 'kahdeksan']
const spelt = (count: number): string => NUMBERS[count] ?? String(count)
const counted = (count: number, one: string, many: string): string =>
  `${spelt(count)} ${count === 1 ? one : many}`
const hits = (count: number): string => counted(count, 'osuma', 'osumaa')
const pegs = (count: number): string => counted(count, 'nappula', 'nappulaa')
const exacts = (count: number): string => `${pegs(count)} kohdallaan`
const spaces = (count: number): string => counted(count, 'paikka', 'paikkaa')
const times = (count: number): string => (count === 1 ? 'kerran' : `${spelt(count)} kertaa`)
const places = (positions: number[]): string =>
  `${positions.length === 1 ? 'paikassa' : 'paikoissa'} ${list(positions)}`
const agree = (colours: string[], one: string, many: string): string =>
  `${and(colours)} ${colours.length === 1 ? one : many}`

export const reasoning: typeof english.reasoning = {
  absent: (colours) => `${agree(colours, 'puuttuu', 'puuttuvat')} salakoodista`,
  present: (colours) => `${agree(colours, 'on', 'ovat')} salakoodissa`,
  atLeast: (colours, count) => `${agree(colours, 'esiintyy', 'esiintyvät kukin')} ainakin ${times(count)}`,
  atMost: (colours, count) => `${agree(colours, 'esiintyy', 'esiintyvät kukin')} enintään ${times(count)}`,
  at: (colour, positions) => `${colour} on ${places(positions)}`,
  notAt: (colour, positions) => `${colour} ei ole ${places(positions)}`,
  clauses: (clauses) => clauses.join('; '),
  so: (facts) => `Siispä ${facts}.`,
  given: (facts) => `Tiedät jo, että ${facts}.`,

  blank: (row) => `Rivillä ${row} ei ole yhtään osumaa.`,
  noExact: (row) => `Rivillä ${row} yksikään nappula ei ole kohdallaan.`,
  marked: (row) => `Rivi ${row} kertoo palautteen nappula kerrallaan.`,
  limit: (row, total) => `Rivillä ${row} on vain ${hits(total)}.`,
  earned: (count, colours) =>
    `${capital(agree(colours, 'selittää', 'selittävät'))} niistä jo ${count === 1 ? 'yhden' : spelt(count)}.`,
  allScore: (row) => `Rivin ${row} kaikki nappulat ovat osumia.`,
  oneMisses: (row, misses) => `Rivillä ${row} vain ${pegs(misses)} menee ohi.`,
  needed: (row, total, possible) =>
    `Rivillä ${row} on ${hits(total)}, ja vain ${pegs(possible)} voi enää osua.`,
  scores: (row, total) => `Rivillä ${row} on ${hits(total)}.`,
  apart: (rows, totals) =>
    `Riveillä ${list(rows)} ei ole yhteisiä mahdollisia värejä, ja osumia on ${totals.map(spelt).join(' plus ')}.`,
  thatIsAll: (count) => `Siinä ovat kaikki ${spelt(count)}.`,
  withKnown: (colours, count) => `Kun mukaan lasketaan ${and(colours)}, siinä ovat kaikki ${spelt(count)}.`,
  filled: (colours) => `${capital(agree(colours, 'täyttää', 'täyttävät'))} jo kaikki paikat.`,
  supply: (supply, open) =>
    `Jäljellä olevista väreistä saadaan enintään ${pegs(supply)}, ja täytettävänä on ${spaces(open)}.`,
  supplyBeside: (row, supply, open) =>
    `Rivin ${row} väreiltä jää täyttämättä ${spaces(open)}, ja muista väreistä saadaan enintään ${pegs(supply)}.`,
  onlyColour: (position) => `Paikkaan ${position} käy enää yksi väri.`,
  onlyPlace: (colour) => `${capital(colour)} on salakoodissa, eikä sille ole muuta paikkaa.`,
  usedUp: (colour) => `${capital(colour)} on jo sijoitettu niin monesti kuin se voi esiintyä.`,
  exactsFound: (row, positions) =>
    `Rivillä ${row} on ${exacts(positions.length)}, ja se tiedetään jo: ${places(positions)}. Muut eivät ole kohdallaan.`,
  exactsLeft: (row, positions) =>
    `Rivillä ${row} on ${exacts(positions.length)}, ja se onnistuu vain ${places(positions)}.`,
  comparePlaces: (rows, positions, ahead, gain) =>
    `Rivit ${list(rows)} eroavat vain ${places(positions)}, ja ${gain === 0 ? 'niillä on yhtä monta kohdallaan' : `rivillä ${ahead} on ${pegs(gain)} enemmän kohdallaan`}.`,
  compareColours: (row, colours, other, instead) =>
    `Värit ovat muuten samat, mutta rivillä ${row} on ${and(colours)}, rivillä ${other} taas ${and(instead)}.`,
  compareTotals: (ahead, gain) =>
    gain === 0 ? 'Osumia on yhtä monta.' : `Rivillä ${ahead} on ${hits(gain)} enemmän.`,
  leans: 'Noista nappuloista tiedetään jo sen verran, että selityksiä on vain yksi.',
  suppose: (fact) => `Oletetaan, että ${fact}.`,
  then: (facts) => `Silloin ${facts}.`,
  thenBy: (row, facts) => `Silloin rivin ${row} perusteella ${facts}.`,
  wouldScore(row, would, scored, isExact) {
    const bound = would === 0 ? '' : would > scored ? 'ainakin ' : 'enintään '
    return `Rivillä ${row} olisi ${bound}${(isExact ? exacts : hits)(would)}, mutta niitä on ${spelt(scored)}.`
  },
  noColour: (position) => `Paikkaan ${position} ei jäisi yhtään väriä.`,
  noRoom: (colour) => `${capital(colour)} ei mahtuisi mihinkään.`,
  tooOften: (colour) => `${capital(colour)} esiintyisi liian monesti.`,
  overfull: 'Nappulat eivät mahtuisi salakoodiin.',

  nudges: {
    read: (row) => `Mitä rivi ${row} sulkee pois?`,
    count: (rows) => `Laske ${rows.length === 1 ? 'rivin' : 'rivien'} ${list(rows)} osumat.`,
    countKnown: 'Laske, montako kertaa kukin väri voi vielä esiintyä.',
    position: (position) => `Mikä väri käy vielä paikkaan ${position}?`,
    colour: (colour) => `Missä ${colour} voi olla?`,
    exacts: (row) => `Mitkä rivin ${row} nappulat voivat olla kohdallaan?`,
    compare: (rows) => `Vertaa rivejä ${list(rows)}.`,
    suppose: (fact) => `Oletetaan, että ${fact}. Mikä menee pieleen?`,
    notes: 'Muistiinpanoissasi on virhe.',
    readOff: 'Ratkaisu on jo muistiinpanoissasi.',
    none: 'Lyhyellä päättelyllä ei tässä selviä mitään uutta.',
  },
  wrongNote: (fact) => `Muistiinpanojesi mukaan ${fact}, mutta se ei päde yhteenkään sopivaan koodiin.`,
  readOff: 'Jokaiseen paikkaan käy enää yksi väri.',
  openColours: (colours) =>
    `Vielä ei tiedetä, montako kertaa ${agree(colours, 'esiintyy', 'esiintyvät')}. Sen voi selvittää arvaamalla.`,
  openAll: 'Useampi väriyhdistelmä sopii yhä, joten valitse arvaus, johon ne antaisivat eri palautteen.',
  openOrder: 'Värit selviävät riveistä, mutta järjestys ei. Sen voi selvittää vaihtamalla niiden paikkoja.',
  checkEach: 'Kokeile koodia jokaiseen riviin: vain yksi sopii kaikkiin.',
  answer: (code) => `Ratkaisu on ${code}.`,
}
