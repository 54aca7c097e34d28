import type * as english from '../en'
import { number, percent, plural } from '@core/messages/fi/formats'
import { words as solo } from '../../../messages/fi'

const { width, height, wrap, frameMs, framesPerCell } = solo.options
const cells = (count: number): string => plural(count, '# ruutu', '# ruutua')

export const words: typeof english.words = {
  name: 'Matotaistelu',
  shortName: 'Kaksintaistelu',
  tagline: 'Kaksi matoa samalla laudalla. Pysy hengissä pidempään.',
  rules: [
    'Madot liikkuvat yhtä aikaa. Se, joka törmää seinään, itseensä tai toiseen, häviää erän. Jokainen hedelmä tuo yhden jaokkeen.',
    'Kun päät kohtaavat tai vaihtavat ruutuja, lyhyempi mato kuolee, ja yhtä pitkistä molemmat. Erää, jossa molemmat kuolevat, ei lasketa kummallekaan. 1\u00a0000 askeleen jälkeen erän voittaa pidempi.',
    'Pelin voittaa se, joka saa ensin kolme erävoittoa tai valitsemasi määrän.',
  ],
  options: { width, height, wrap, frameMs, framesPerCell, rounds: { label: 'Tarvittavat erävoitot' } },
  computers: {
    greedy: { name: 'Ahmatti', style: 'Ryntää suoraan hedelmälle eikä katso eteensä.' },
    wary: { name: 'Varovainen', style: 'Tavoittelee hedelmää mutta välttää umpikujat.' },
    expert: { name: 'Mestari', style: 'Etsii tilaa ja vie sinun tilasi.' },
  },
  score: (count) => plural(count, '# erä', '# erää'),
  turnsLabel: 'Askelia erässä',
  review: {
    round: (round) => `Erä ${round}`,
    startLabel: 'Mahdollisuus alussa',
    standingLabel: 'Mahdollisuus voittaa erä tasaväkistä vastaan',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'fruit-trap': solo.review.themes['fruit-trap'],
      'head-on': 'Nokkakolarin riski',
      'cut-off': 'Tien katkaisun salliminen',
      'dead-end': solo.review.themes['dead-end'],
      'missed-win': 'Huomaamatta jäänyt voitto',
    },
  },

  opponent: 'Vastustaja',
  friend: { name: 'Kaveri', style: 'Samalla näppäimistöllä, näppäimillä W, A, S ja D.' },
  firstTo: (rounds) => (rounds === 1 ? 'Yksi erä' : `${rounds} erävoittoon`),
  snakes: ['Vihreä', 'Sininen'],
  length: (length) => `Pituus ${number(length)}`,
  roundsWon: (wins, rounds) => `Erävoitot ${wins}/${rounds}`,
  head: (name, column, row) => `${name}: pää sarakkeessa ${column} rivillä ${row}.`,
  fruit: (column, row) => `Hedelmä on sarakkeessa ${column} rivillä ${row}.`,
  ate: (name, length) => `${name}: hedelmä, pituus ${number(length)}.`,
  crashes: {
    wall: (snake) => `${snake} törmäsi seinään.`,
    body: (snake) => `${snake} törmäsi itseensä.`,
    rival: (snake) => `${snake} törmäsi toiseen matoon.`,
    head: (snake) => `Päät kohtasivat, ja ${snake} oli lyhyempi.`,
  },
  evenMeeting: 'Päät kohtasivat, ja madot olivat yhtä pitkät.',
  spent: 'Erä tuli täyteen, joten pituus ratkaisee.',
  roundTo: (snake) => `${snake} voittaa erän`,
  drawnRound: 'Erä päättyi tasan',
  tally: (one, other) => `Erät ${one}–${other}.`,
  reasons: {
    greedy: (steps) => `Hedelmä on ${number(steps)} askeleen päässä.`,
    expert: (room) => `Tilaa jää ainakin ${cells(room)}.`,
  },
  lab: { length: 'Pituus lopussa', crashed: 'Törmäykseen päättyneet erät' },

  coach: {
    longer: 'Olet pidempi, joten toisen on väistettävä päätäsi.',
    shorter: 'Olet lyhyempi, joten häviäisit päiden kohdatessa.',
    level: 'Olette yhtä pitkät. Se, joka syö seuraavaksi, voittaa päiden kohdatessa.',
    room: (way) => `Paras askel pitää laudasta suuremman osan sinulla kuin meno ${way}.`,
    won: 'Yksi askelista voittaa erän, teki toinen mato mitä tahansa.',
    lost: 'Mikä tahansa askel voi kostautua. Tällä kestät pisimpään siltä varalta, että toinen erehtyy.',
    safe: 'Tämä askel oli turvallinen.',
    dangers: {
      crash: (way) => `Meno ${way} johtaa törmäykseen.`,
      meeting: (way) => `Meno ${way} antaa toisen madon osua päähäsi, etkä selviäisi siitä.`,
      trap: (way) => `Meno ${way} voi viedä umpikujaan.`,
    },
    instead: (way) => `Turvallisempaa olisi ollut mennä ${way}.`,
    nudgeWin: 'Toinen mato on pulassa. Voitko katkaista sen tien?',
    nudgeOnlyWay: 'Vain yksi suunta on turvallinen.',
    fruit: 'Ehdit hedelmälle ensin, joten suuntaa sitä kohti.',
    holdsUp: (way) =>
      `Myös meno ${way} on turvallista, mutta parin askeleen päästä asemasi tilaan tai hedelmään nähden on huonompi.`,
    wins: (way) => `Meno ${way} voittaa erän, teki toinen mato mitä tahansa.`,
  },
}
