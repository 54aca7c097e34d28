import type * as english from '../en/shell'
import { number, plural } from './formats'

export const commands: typeof english.commands = {
  home: 'Etusivu',
  daily: 'Tänään',
  practice: 'Pulmat ja harjoittelu',
  path: 'Polkusi…',
  host: 'Isännöi pöytää',
  players: 'Pelaajat…',
  history: 'Historia',
  lab: 'Labra',
  settings: 'Asetukset',
  help: 'Säännöt ja näppäimet',
  newGame: 'Uusi peli',
  options: 'Uusi peli valinnoin…',
  undo: 'Kumoa',
  redo: 'Tee uudelleen',
  hint: 'Vihje',
  review: 'Analyysi',
  copyCode: 'Kopioi pelikoodi',
  pasteCode: 'Pelaa pelikoodilla…',
  open: 'Avaa…',
  importSettings: 'Tuo asetukset…',
  exportSettings: 'Vie asetukset…',
  importHistory: 'Tuo historia…',
  exportHistory: 'Vie historia…',
  zoomIn: 'Lähennä',
  zoomOut: 'Loitonna',
  zoomReset: 'Todellinen koko',
  sound: 'Äänet',
  developerMode: 'Kehittäjätila',
  about: 'Tietoja Parlourista',
}

export const menu: typeof english.menu = {
  file: '&Tiedosto',
  edit: '&Muokkaa',
  game: '&Peli',
  view: '&Näytä',
  help: '&Ohje',
  window: 'Ikkuna',
  quit: 'Lopeta',
  hide: 'Kätke Parlour',
  hideOthers: 'Kätke muut',
  showAll: 'Näytä kaikki',
  closeWindow: 'Sulje ikkuna',
  undoTyping: 'Peru kirjoitus',
  redoTyping: 'Tee kirjoitus uudelleen',
  cut: 'Leikkaa',
  copy: 'Kopioi',
  paste: 'Liitä',
  selectAll: 'Valitse kaikki',
  fullScreen: 'Koko näyttö',
  developerTools: 'Kehittäjän työkalut',
  version: (version) => `Versio ${version}`,
  trademarks: 'Mastermind ja Uno ovat omistajiensa tavaramerkkejä.',
  settingsFiles: 'Asetukset',
  historyFiles: 'Parlourin historia',
  matchFiles: 'Tallennettu peli',
  logFiles: (game) => `${game}-loki`,
  allFiles: 'Kaikki tiedostot',
}

export const shell: typeof english.shell = {
  tagline: 'Klassikkopelejä, reiluja vastustajia ja valmentaja.',
  games: 'Pelit',
  keysNow: 'Nyt toimivat näppäimet',
  announcements: 'Ääneen luettavat ilmoitukset',
  close: 'Sulje',
  cancel: 'Peruuta',
  back: 'Takaisin',
  dismiss: 'Sulje ilmoitus',
  less: (label) => `${label}: vähennä`,
  more: (label) => `${label}: lisää`,
  range: (min, max) => `Anna kokonaisluku väliltä ${number(min)}–${number(max)}.`,
  advanced: 'Lisäasetukset',
  inProgress: 'Kesken',
  screenFailed: 'Tässä näkymässä tapahtui virhe. Pelisi ovat tallessa.',
  tryAgain: 'Yritä uudelleen',
  keys: {
    Enter: 'Enter',
    Space: 'Väli',
    Backspace: 'Askelpalautin',
    Escape: 'Esc',
    Ctrl: 'Ctrl',
    Shift: 'Vaihto',
    Home: 'Home',
    End: 'End',
  },
  help: {
    rules: 'Säännöt',
    keys: 'Näppäimet',
    everywhere: 'Kaikkialla',
    opponents: 'Tietokonepelaajat',
    move: 'Liiku',
    chooseGame: 'Valitse peli',
    about:
      'Valitse peli ja pelaa; jokainen siirto tallentuu. Valmentajalta saat vihjeen milloin vain ja analyysin pelin jälkeen.',
  },
}

export const table: typeof english.table = {
  you: 'Sinä',
  player: (ordinal) => `Pelaaja ${ordinal}`,
  board: 'Pelilauta',
  sidePanel: 'Valmentaja ja loki',
  newGame: 'Uusi peli',
  options: 'Valinnat',
  start: 'Aloita',
  resume: 'Jatka',
  preset: 'Säännöt',
  custom: 'Omat',
  ownPreset: {
    name: 'Tallenna säännöt nimellä',
    keep: 'Tallenna',
    forget: 'Poista nämä säännöt',
    taken: 'Nimi on jo käytössä.',
    full: 'Tila on täynnä. Poista ensin jotkin säännöt.',
  },
  opponents: 'Vastustajat',
  players: 'Pelaajat',
  addPlayer: 'Lisää pelaaja',
  removePlayer: (ordinal) => `Poista pelaaja ${ordinal}`,
  abandons: 'Kesken oleva peli tallennetaan keskeytettynä.',
  log: 'Loki',
  emptyLog: 'Siirrot näkyvät tässä.',
  results: { win: 'Voitit', loss: 'Hävisit', draw: 'Tasapeli' },
  winner: (name) => `Voittaja: ${name}`,
  gameOver: 'Peli päättyi',
  assisted: 'Avustettu peli ei kelpaa ennätykseksi.',
  newRecord: 'Uusi ennätys!',
  undone: 'Siirto kumottu.',
  redone: 'Siirto tehty uudelleen.',
  started: 'Uusi peli alkoi.',
  replaced: (undoKey) => `Uusi peli alkoi. ${undoKey} palauttaa edellisen.`,
  restored: 'Edellinen peli on palautettu.',
  cutShort: (moves) =>
    `Pelissä voi olla enintään ${number(moves)} siirtoa, joten tämä päättyy tähän. Se kirjataan keskeytetyksi.`,
  computerFailed: (reason) => `Tietokone ei pystynyt tekemään siirtoa. ${reason}`,
  developer: {
    exposed: 'Kehittäjätila on paljastanut tämän pelin salaisuudet.',
    badge: 'Kehittäjä',
    seed: (seed) => `Siemenluku ${seed}`,
    thought: (name, milliseconds, reason) => `${name}, ${number(milliseconds, 1)} ms: ${reason}`,
  },
  code: {
    title: 'Pelaa pelikoodilla',
    label: 'Pelikoodi',
    help: 'Koodilla saat täsmälleen saman pelin, jonka kaverisi pelasi.',
    play: 'Pelaa',
    copy: 'Kopioi pelikoodi',
    copied: (code) => `Pelikoodi ${code} kopioitu.`,
    empty: 'Liitä tai kirjoita pelikoodi.',
    tooLong: 'Teksti on aivan liian pitkä pelikoodiksi.',
    mistyped: 'Koodissa on virhe. Tarkista jokainen merkki.',
    newer: 'Koodi on peräisin Parlourin uudemmasta versiosta.',
  },
}

export const settings: typeof english.settings = {
  codeGames: 'Mastermind ja Plus/miinus',
  inOptions:
    'Koot ja säännöt ovat kummankin pelin valinnoissa. Ne voi siirtää toiselle koneelle params.properties-tiedostona.',
  fromFile: (file) => `Nämä on luettu tällä kertaa tiedostosta ${file}, eikä niiden muutoksia tallenneta.`,
  look: 'Ulkoasu ja äänet',
  theme: 'Teema',
  themes: { system: 'Järjestelmä', light: 'Vaalea', dark: 'Tumma' },
  language: 'Kieli',
  speed: 'Tietokoneen tahti',
  speeds: { instant: 'Heti', quick: 'Ripeä', steady: 'Rauhallinen', slow: 'Hidas' },
  pace: 'Tietokoneen vuoro (ms)',
  paceHelp: 'Kuinka kauan tietokonepelaaja näyttää miettivän.',
  sound: 'Äänet',
  fourColourSuits: 'Nelivärinen pakka',
  developerMode: 'Kehittäjätila',
  developerHelp: 'Näyttää salakoodit, kädet ja tietokoneen perustelut. Pelit lasketaan avustetuiksi.',
  restore: 'Palauta oletukset',
}

export const notices: typeof english.notices = {
  label: 'Ilmoitukset',
  unexpected: (detail) => `Jokin meni vikaan: ${detail}`,
  badNumber: (key, found, min, max, used) =>
    `${key} on ”${found}” eikä kokonaisluku väliltä ${min}–${max}; käytetään arvoa ${used}.`,
  badSwitch: (key, found, used) => `${key} on ”${found}” eikä true tai false; käytetään arvoa ${used}.`,
  unknownKey: (key) => `”${key}” ei ole asetus, joten se ohitettiin.`,
  noKnownKeys: (first, keys) =>
    `”${first}” ei ole asetus, eikä mikään muukaan tiedoston avain. Asetukset ovat ${keys.join(', ')}.`,
  tooFewColours: (colours, positions) =>
    `Ilman toistoja ${colours.key} (${colours.found}) ei voi olla pienempi kuin ${positions.key} (${positions.found}); käytetään arvoja ${colours.used} ja ${positions.used}.`,
  configCreated: (file) => `Tiedostoa ${file} ei ollut, joten se luotiin oletusarvoilla.`,
  defaultsApply: (reason) => `${reason} Käytetään oletusarvoja.`,
  noSettingsIn: (file) => `Tiedostossa ${file} ei ole Parlourin asetuksia. Mitään ei muutettu.`,
  settingsImported: (file) => `Asetukset tuotu tiedostosta ${file}.`,
  saved: (file) => `Tiedosto ${file} tallennettu.`,
  settingsFile: {
    restored: (keptAs) =>
      `Asetustiedosto oli vioittunut, joten käytössä on sen varmuuskopio. Vioittunut tiedosto on tallessa nimellä ${keptAs}.`,
    reset: (keptAs) =>
      `Asetustiedosto oli vioittunut, joten käytetään oletusarvoja. Tiedosto on tallessa nimellä ${keptAs}.`,
    missing: 'Asetustiedosto puuttui, joten käytössä on sen varmuuskopio.',
    newer:
      'Asetukset ovat peräisin Parlourin uudemmasta versiosta. Ne jätetään ennalleen, ja muutokset ovat voimassa vain ohjelman sulkemiseen asti.',
  },
  playersFile: {
    restored: (keptAs) =>
      `Pelaajaluettelo oli vioittunut, joten käytössä on sen varmuuskopio. Vioittunut tiedosto on tallessa nimellä ${keptAs}.`,
    reset: (keptAs) =>
      `Pelaajaluettelo oli vioittunut, joten se kootaan uudelleen historiasta. Tiedosto on tallessa nimellä ${keptAs}.`,
    missing: 'Pelaajaluettelo puuttui, joten käytössä on sen varmuuskopio.',
    newer:
      'Pelaajaluettelo on peräisin Parlourin uudemmasta versiosta. Se jätetään ennalleen, ja muutokset ovat voimassa vain ohjelman sulkemiseen asti.',
  },
  memorySetAside: (keptAs) =>
    `Muistettujen valintojen tiedosto oli vioittunut tai on uudemmasta versiosta. Se on tallessa nimellä ${keptAs}.`,
  waitsForDisk: 'Parlour ei juuri nyt voi kirjoittaa kansioonsa. Yritä uudelleen, kun tallennus toimii.',
  tooManyPeople: (file, most) => `Tiedostossa ${file} on yli ${number(most)} ihmisen pelit, mikä on yläraja.`,
  saveDamaged: (game, keptAs) =>
    `Tallennettu peli (${game}) oli vioittunut. Se on tallessa nimellä ${keptAs}.`,
  saveNewer: (game, keptAs) =>
    `Tallennettu peli (${game}) on peräisin Parlourin uudemmasta versiosta. Se on tallessa nimellä ${keptAs}.`,
  saveBack: (game) => `Sivuun siirretty peli (${game}) on palautettu.`,
  saveBackFirst: (game) =>
    `Sivuun siirretty peli (${game}) on palautettu. Kun se on pelattu, välillä aloittamasi peli palaa seuraavalla käynnistyksellä.`,
  historyRepaired: (games, keptAs) =>
    `Historia oli vioittunut ja koottiin uudelleen; siinä on nyt ${plural(games, '# peli', '# peliä')}. Vioittunut tiedosto on tallessa nimellä ${keptAs}.`,
  historyRestored: (games) =>
    `Historia puuttui, joten käytössä on sen varmuuskopio, jossa on ${plural(games, '# peli', '# peliä')}.`,
  historyUnchecked: (reason) =>
    `Historiaa ei voitu tarkistaa ja korjata. ${reason} Sitä yritetään uudelleen seuraavalla käynnistyksellä.`,
  historyNewer: (games) =>
    plural(
      games,
      'Historiassa on # peli, joka vaatii Parlourin uudemman version. Se säilytetään, mutta sitä ei näytetä.',
      'Historiassa on # peliä, jotka vaativat Parlourin uudemman version. Ne säilytetään, mutta niitä ei näytetä.',
    ),
  historyImported: (added, known, unreadable) =>
    `Historia tuotu. Uusia pelejä: ${number(added)}. Jo ennestään: ${number(known)}. Vioittuneita tai uudemmasta versiosta: ${number(unreadable)}.`,
  importing: (share) => `Tuodaan historiaa… ${share}`,
  exporting: (share) => `Viedään historiaa… ${share}`,
  exportCutOff: (file, found, promised) =>
    `${file} on katkennut: siinä on vain ${number(found)}/${number(promised)} viedyistä peleistä.`,
  insideProfile: (file) =>
    `${file} on Parlourin omassa kansiossa, jossa se voisi korvata pelisi. Valitse toinen kansio.`,
  unknownKind: (file) => `Parlour ei voi avata tiedostoa ${file}. Se avaa nämä tiedostotyypit:`,
  notHistory: (file) => `${file} ei ole Parlourin historiatiedosto.`,
  fileNewer: (file) => `${file} on peräisin Parlourin uudemmasta versiosta.`,
  entryDamaged: 'Pelin siirrot ovat vioittuneet, joten uusintaa ei voi näyttää. Tulos on silti voimassa.',
  cannotSave: (reason) =>
    `${reason} Voit jatkaa pelaamista. Parlour yrittää uudelleen, mutta tallentamaton katoaa, kun lopetat.`,
  savedAgain: 'Tallennus toimii taas, eikä mitään kadonnut.',
  workerDied: 'Apuprosessi pysähtyi kahdesti samaan tehtävään.',
  cancelled: 'Peruutettu.',
  recovered: 'Ikkuna lakkasi toimimasta ja avattiin uudelleen. Pelisi ovat ennallaan.',
}

export const files: typeof english.files = {
  cannotRead: (file, reason) => `Kohdetta ${file} ei voi lukea: ${reason}.`,
  cannotWrite: (file, reason) => `Kohteeseen ${file} ei voi kirjoittaa: ${reason}.`,
  reasons: {
    ENOENT: 'tiedostoa tai kansiota ei ole',
    ENOTDIR: 'osa sen polusta ei ole kansio',
    EISDIR: 'se on kansio',
    EACCES: 'käyttö on estetty',
    EROFS: 'levy on kirjoitussuojattu',
    ENOSPC: 'levy on täynnä',
  },
  standardInput: 'vakiosyöte',
  tooLarge: (file, megabytes) => `${file} on suurempi kuin sallittu ${number(megabytes, 2)} Mt.`,
  notText: (file) => `${file} ei ole tekstitiedosto.`,
  lineTooLong: (limit) => `Rivillä on yli ${number(limit)} merkkiä.`,
  atLine: (file, line, problem) => `${file}, rivi ${line}: ${problem}`,
}
