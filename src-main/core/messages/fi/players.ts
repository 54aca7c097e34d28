import type * as english from '../en/players'
import { plural } from './formats'

export const players: typeof english.players = {
  title: 'Pelaajat',
  help: 'Jokaisella pelaajalla on omat pelinsä, historiansa, putkensa ja ennätyksensä.',
  playing: 'Kuka pelaa',
  name: 'Nimi',
  emblem: 'Tunnus',
  newName: 'Uuden pelaajan nimi',
  add: 'Lisää',
  remove: (name) => `Poista ${name}`,
  removed: (name) => `${name} on poistettu. Saat pelit takaisin lisäämällä saman nimen uudelleen.`,
  done: 'Valmis',
  problems: {
    empty: 'Kirjoita nimi.',
    tooLong: 'Nimessä voi olla enintään 24 merkkiä.',
    taken: 'Nimi on jo jollakulla toisella.',
  },
  person: 'Ihminen',
  personStyle: 'Joku tämän näppäimistön ääressä.',
  visitor: 'Vierailija',
  turnOf: (name) => `Vuorossa ${name}`,
  chanceOf: (name) => `Tilaisuus: ${name}`,
  lookAway: 'Muut, katsokaa muualle.',
  ready: 'Olen valmis',
  missed: 'Edellisen vuorosi jälkeen',
  waitFor: (name) => `Odota, vuorossa on ${name}.`,
  score: 'Tilanne',
  wins: (count) => plural(count, '# voitto', '# voittoa'),
  clearScore: 'Nollaa',
  rematch: 'Uusintaottelu',
}
