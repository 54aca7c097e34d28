import type * as english from '../en/paths'
import { number, plural } from './formats'

export const paths: typeof english.paths = {
  title: 'Polkusi',
  of: (game) => `${game}: polkusi`,
  count: (climbed, rungs) => `${number(climbed)}/${number(rungs)}`,
  goal: (place, goals) => `Polkusi · Tavoite ${number(place)}/${number(goals)}`,
  next: 'Seuraavaksi',
  play: 'Seuraava tavoite',
  take: 'Aloita oppitunti',
  lesson: 'Oppitunti',
  climbed: 'Tavoite saavutettu',
  locked: (goal) => `Aukeaa tavoitteen ${number(goal)} jälkeen`,
  complete: 'Olet saavuttanut kaikki tavoitteet.',
  helped: 'Vihjeen tai perumisen kanssa peli ei kelpaa tähän tavoitteeseen.',
  enough: 'Tämä riittää. Se lasketaan, kun peli päättyy.',
  soFar: (tally, times) => `Tähän mennessä ${number(tally)}/${number(times)}`,
  offer: 'Ehdota oppitunteja ja polkuja',
  hide: 'Älä ehdota oppitunteja ja polkuja',
  hidden: (key) => `Oppitunnit ja polut on piilotettu. ${key} tuo ne takaisin.`,
  goals: {
    solve: 'Ratkaise koodi',
    win: (opponents) => `Voita ${opponents}`,
    winTable: (players) => `Voita ${number(players)} pelaajan pöydässä`,
    hold: (opponents) => `Älä häviä, kun vastassa on ${opponents}`,
    finish: 'Pelaa kaverin kanssa',
    within: (guesses) => `Ratkaise koodi enintään ${number(guesses)} arvauksella`,
    reach: (score) => `Kerää ${score}`,
    outlast: (opponent, guesses) =>
      `Keksi koodi, johon ${opponent} tarvitsee ${plural(guesses, '# arvauksen', '# arvausta')}`,
    inARow: (goal, times) => `${goal} ${number(times)} kertaa peräkkäin`,
    outOf: (goal, times, games) => `${goal} ${number(times)} kertaa ${number(games)} pelissä`,
  },
}
