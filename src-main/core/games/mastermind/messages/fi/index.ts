import { and, number } from '@core/messages/fi/formats'
import { options, shared } from '../../../shared/code-game/messages/fi'
import { list } from '../../../shared/code-game/messages/fi/coach'
import type * as english from '../en'
import { puzzle } from './puzzle'
import { reasoning } from './reasoning'

export const words: typeof english.words = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Murra värikoodi.',
  ruleBook: {
    eachPeg:
      'Jokainen nappula saa oman tapin: mustan, jos se on kohdallaan, ja valkoisen, jos se kuuluu muualle.',
    repeats: 'Sama väri voi olla salakoodissa useasti.',
    noRepeats: 'Mikään väri ei ole salakoodissa kahdesti.',
  },
  rules: [
    'Salakoodi on jono värillisiä nappuloita. Arvaus saa mustan tapin jokaisesta nappulasta, jonka väri ja paikka ovat oikein (kohdallaan), ja valkoisen tapin jokaisesta muusta nappulasta, jonka väriä on salakoodissa vielä jäljellä (muualla). Tappien järjestyksellä ei ole merkitystä.',
    'Lukitse nappula, niin se siirtyy seuraavalle rivillesi.',
  ],
  options: {
    ...options,
    colours: { label: 'Värejä' },
    repeats: { label: 'Salli värien toisto', help: 'Sekä salakoodeissa että arvauksissa.' },
    eachPeg: { label: 'Palaute joka nappulasta' },
    maxRandomDraws: {
      label: 'Salakoodin arvontakerrat',
      help: 'Kun toistoja ei sallita, tietokone arpoo värin enintään näin monesti ja täyttää loput paikat käyttämättömillä väreillä.',
    },
  },
  computers: {
    simple: { name: 'Simppeli', style: 'Pelaa ensimmäisen sopivan koodin.' },
    knuth: { name: 'Knuth', style: 'Varautuu aina huonoimpaan palautteeseen.' },
    expert: { name: 'Mestari', style: 'Tarvitsee keskimäärin vähiten arvauksia.' },
  },
  colours: [
    'punainen',
    'keltainen',
    'vihreä',
    'sininen',
    'pinkki',
    'violetti',
    'oranssi',
    'vaaleansininen',
    'valkoinen',
    'musta',
  ],
  peg: (symbol, colour) => `${symbol} ${colour}`,
  exact: 'Kohdallaan',
  misplaced: 'Muualla',
  exactCount: (count) => `${count} kohdallaan`,
  misplacedCount: (count) => `${count} muualla`,
  feedback: (exact, misplaced) => `${exact} kohdallaan, ${misplaced} muualla`,
  marks: { exact: 'kohdallaan', misplaced: 'muualla', none: 'ohi' },
  size: 'Koko',
  sizes: {
    easy: 'Helppo',
    classic: 'Klassinen',
    bulls: 'Härät ja lehmät',
    standard: 'Tavallinen',
    large: 'Iso',
    huge: 'Valtava',
    largest: 'Suurin',
  },
  easyOnly: 'Palautteen joka nappulasta saa vain arvaajana koossa 4 × 6, kun toistot sallitaan.',
  knuthLimit: (limit, codes) =>
    `Knuth pelaa enintään ${number(limit)} koodilla, ja tässä koossa niitä on ${number(codes)}.`,
  reasoning,
  puzzle,
  coach: {
    colour: (name, symbol) => `${name} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) => `Tässä koossa lyhimpiin peleihin pääsee avaamalla ${number(colours)} eri värillä.`,
    anyOpening: 'Ilman toistoja kaikki ensimmäiset arvaukset ovat yhtä hyviä.',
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
}
