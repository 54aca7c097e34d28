import type { Direction } from '../../rules/grid'
import type { Stretch } from '../../rules/path'
import type * as english from '../en'
import { capital, number, plural } from '@core/messages/fi/formats'

const WAYS: Record<Direction, string> = { U: 'ylös', R: 'oikealle', D: 'alas', L: 'vasemmalle' }

const steps = (count: number): string => plural(count, '# askel', '# askelta')
const cells = (count: number): string => plural(count, '# ruutu', '# ruutua')
const route = (runs: readonly Stretch[]): string =>
  runs.map(({ direction, count }) => `${number(count)} ${WAYS[direction]}`).join(', ')

export const words: typeof english.words = {
  name: 'Matopeli',
  tagline: 'Syö, kasva ja varo omaa häntääsi.',
  rules: [
    'Mato liikkuu itsestään ensimmäisestä painalluksestasi alkaen. Jokainen hedelmä tuo yhden jaokkeen ja pisteen. Törmäys seinään tai matoon itseensä päättää pelin, ja täyttämällä laudan voitat.',
    'Nopeat käännökset jäävät muistiin, ja ne tehdään peräkkäin. Mato ei voi kääntyä suoraan taaksepäin, mutta se voi mennä ruutuun, josta sen häntä on juuri poistumassa.',
    'Peli menee tauolle, kun poistut ikkunasta, ja jatkuu lähtölaskennan jälkeen. Jokaisella valintojen yhdistelmällä on oma ennätyksensä.',
  ],
  ruleBook: {
    portals: 'Sokkelossa portaali vie siihen, jossa on samat merkit.',
    maze: 'Pelin tuloksella saavutat tavoitteen, joka avaa seuraavan sokkelon, ja sitten mitalit.',
    bonus: 'Bonushedelmä ilmestyy joka viidennen hedelmän jälkeen, tuo viisi pistettä eikä pidennä matoa.',
    ghost:
      'Hedelmät ilmestyvät joka pelissä samoihin paikkoihin, ellei mato ole juuri siinä ruudussa. Kun olet saanut tuloksen, paras suorituksesi kisaa kanssasi haamuna. Siihen ei voi törmätä.',
  },
  options: {
    width: { label: 'Leveys' },
    height: { label: 'Korkeus' },
    wrap: { label: 'Seinien läpi', help: 'Poistu yhdeltä reunalta ja palaa toiselta.' },
    speedUp: {
      label: 'Kiihtyvä vauhti',
      help: 'Vauhti kasvaa viiden hedelmän välein, enintään kaksinkertaiseksi.',
    },
    frameMs: { label: 'Kuvien väli (ms)', help: 'Lyhyempi väli tekee liikkeestä sulavamman ja nopeamman.' },
    framesPerCell: {
      label: 'Kuvia askelta kohti',
      help: 'Useampi kuva tekee liikkeestä sulavamman ja hitaamman.',
    },
    maze: {
      label: 'Sokkelo',
      help: 'Sokkelolla on oma kokonsa ja omat reunansa.',
      values: {
        none: 'Ei mitään',
        orchard: 'Tarha',
        hedges: 'Aidat',
        burrow: 'Pesäkolo',
        frame: 'Kehys',
        gates: 'Portit',
        crossroads: 'Risteys',
        twins: 'Kaksoset',
        pillars: 'Pylväät',
        comb: 'Kampa',
        cloister: 'Luostari',
        manor: 'Kartano',
        snail: 'Kotilo',
        islands: 'Saaret',
        alleys: 'Kujat',
        labyrinth: 'Labyrintti',
      },
    },
    bonus: { label: 'Bonushedelmä', help: 'Tähti, joka vastaa viittä hedelmää ja katoaa pian.' },
    ghost: {
      label: 'Kisa haamua vastaan',
      help: 'Joka pelissä samat hedelmät ja rinnalla paras suorituksesi.',
    },
  },
  computers: {
    autopilot: {
      name: 'Autopilotti',
      style: 'Täyttää avoimen laudan törmäämättä ja löytää tiensä sokkeloissa.',
    },
  },
  score: (count) => plural(count, '# hedelmä', '# hedelmää'),
  turnsLabel: 'Askelia pelissä',
  review: {
    startLabel: 'Laudan täyttämiseen',
    standingLabel: 'Hedelmiä saatavilla',
    standing: (value) => number(value),
    amount: (count) => plural(count, '# hedelmä', '# hedelmää'),
    themes: {
      'fruit-trap': 'Ansaan hedelmän perässä',
      'lost-tail': 'Hännästä eksyminen',
      edge: 'Reunan ylityksen arviointi väärin',
      'walled-in': 'Seinää vasten saarroksiin jääminen',
      'dead-end': 'Umpikujaan kääntyminen',
    },
  },

  player: 'Kuka ohjaa',
  speed: 'Nopeus',
  speeds: { gentle: 'Hidas', normal: 'Normaali', brisk: 'Reipas', fast: 'Nopea', blur: 'Hurja' },
  stepsASecond: (rate) => `${steps(rate)} sekunnissa`,
  keys: { steer: 'Ohjaa', letters: 'Ohjaa kirjainnäppäimillä', faster: 'Pikakelaus' },

  mazes: { label: 'Sokkelot', help: 'Seiniä ja portaaleja. Kunkin tavoite avaa seuraavan.' },
  awards: { target: 'Tavoite', bronze: 'Pronssi', silver: 'Hopea', gold: 'Kulta' },
  nextMaze: 'Seuraava sokkelo',
  toUnlock: (score) => `Seuraava sokkelo aukeaa, kun päätät pelin ilman apua ${number(score)} pisteeseen.`,
  ghost: 'Haamu',
  topTen: 'Kymmenen kärki',

  ways: WAYS,
  scoreLabel: 'Pisteet',
  best: 'Ennätys',
  pause: 'Tauko',
  resume: 'Jatka',
  paused: 'Tauolla',
  ready: 'Aloita painamalla nuolta tai napsauttamalla',
  position: (column, row, fruitColumn, fruitRow) =>
    `Pää on sarakkeessa ${column} rivillä ${row} ja hedelmä sarakkeessa ${fruitColumn} rivillä ${fruitRow}.`,
  ate: (score, taken) => `Hedelmä ${number(score)}, takana ${steps(taken)}.`,
  bonus: (score, taken) => `Bonus nosti pisteet lukemaan ${number(score)}, takana ${steps(taken)}.`,
  endings: { wall: 'Mato törmäsi seinään.', body: 'Mato törmäsi itseensä.', filled: 'Mato täytti laudan.' },
  total: (score, taken) =>
    `Se söi ${plural(score, '# hedelmän', '# hedelmää')} ja kulki ${plural(taken, '# askeleen', '# askelta')}.`,
  rejections: {
    over: 'Peli on päättynyt.',
    reversal: 'Mato ei voi kääntyä suoraan taaksepäin.',
    tooFar: 'Reitti on liian pitkä.',
  },

  frames: {
    title: 'Kuvien kestot',
    figures: (rate, drops) => `${number(rate, 1)} kuvaa sekunnissa, väliin jäi ${number(drops)}`,
  },
  reason: (length) => `Turvallinen reitti hedelmälle on ${steps(length)}.`,
  noSafeWay: 'Mikään reitti hedelmälle ei ole turvallinen.',
  lab: {
    fruit: 'Hedelmiä pelissä',
    stepsPerFruit: 'Askelia hedelmää kohti',
    ofFixedCycle: 'Askelet kiinteään kierrokseen verrattuna',
  },

  coach: {
    route: (runs) => capital(route(runs)),
    nudgeOpen:
      'Kaikki suunnat ovat vielä turvallisia. Etsi sellainen, josta jää ulospääsy hedelmän jälkeenkin.',
    nudgeFatal: (ways) =>
      `Älä mene ${ways.map((way) => WAYS[way]).join(' äläkä ')}: mato ei selviäisi siitä.`,
    nudgeTrapped: 'Mato näyttää olevan umpikujassa.',
    toFruit: (length) =>
      `Hedelmä on ${number(length)} askeleen päässä reitillä, josta jää ulospääsy syömisen jälkeenkin.`,
    toBonus: (length) => `Bonus on ${number(length)} askeleen päässä. Ehdit hakea sen, ja ulospääsykin jää.`,
    toTail: (length) =>
      `Suoraan hedelmälle ei ole turvallista mennä. Pääset ${number(length)} askeleella seuraamaan häntääsi, joka tekee aina tilaa.`,
    trapped: (room) =>
      `Ulottuvilla on ${cells(room)}, eikä valmentaja löydä keinoa selvitä, kunnes häntä tekee tilaa.`,
    go: (runs) => `Mene ${route(runs)}.`,
    goOn: (runs) => `Mene ${route(runs)} ja jatka pisteviivaa pitkin.`,
    safe: 'Tämä jätti madolle ulospääsyn.',
    crashed: (way) => `Viimeinen askel oli kohtalokas. Menemällä ${WAYS[way]} mato olisi pysynyt hengissä.`,
    shutIn: (way, room) =>
      `Tämä oli viimeinen tilaisuus: mato jäi ${number(room)} ruudun umpikujaan. Menemällä ${WAYS[way]} olisit säilyttänyt ulospääsyn.`,
    tight: (way) =>
      `Valmentaja ei löydä tämän jälkeen ulospääsyä. Menemällä ${WAYS[way]} olisit säilyttänyt sen.`,
    avoided: (way) =>
      `Ohitit ansan: jos olisit eräässä kohdassa mennyt ${WAYS[way]}, mato olisi jäänyt umpikujaan.`,
    unclear: 'Madon tila oli jo vähissä, eikä valmentaja osaa sanoa, millä askeleella ulospääsy menetettiin.',
  },
}
