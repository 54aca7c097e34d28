import type * as english from '../en'
import { capital, number, percent, plural, signed } from '@core/messages/fi/formats'

const COLOURS = ['punainen', 'keltainen', 'vihreä', 'sininen']
const OF_COLOUR = ['punaista', 'keltaista', 'vihreää', 'sinistä']
const COLOUR_AS_OBJECT = ['punaisen', 'keltaisen', 'vihreän', 'sinisen']
const SYMBOLS = [...'0123456789', 'ohitus', 'suunnanvaihto', '+2']
const cards = (count: number): string => plural(count, '# kortti', '# korttia')
const cardsAsObject = (count: number): string => plural(count, '# kortin', '# korttia')
const points = (count: number): string => plural(count, '# piste', '# pistettä')

function drawsFor(card: string): typeof english.words.events.drew {
  return (who, count) =>
    who
      ? `${who} nostaa ${card}-kortin takia ${cardsAsObject(count)} ja menettää vuoronsa.`
      : `Nostat ${card}-kortin takia ${cardsAsObject(count)} ja menetät vuorosi.`
}

/** Names of players, cards and moves arrive in the nominative, and every sentence keeps them so. */
export const words: typeof english.words = {
  name: 'Uno',
  tagline: 'Pelaa samaa väriä tai merkkiä ja tyhjennä kätesi ensimmäisenä.',
  rules: [
    'Pelaa vuorollasi kortti, jossa on sama väri tai merkki kuin päällimmäisessä, tai pelaa jokeri ja valitse väri. Se, jolta kortit loppuvat ensin, voittaa.',
    'Ohitus vie seuraavalta pelaajalta vuoron, ja suunnanvaihto kääntää pelisuunnan. Kortin +2 tai +4 jälkeen seuraava pelaaja nostaa niin monta korttia ja menettää vuoronsa.',
  ],
  ruleBook: {
    dealt: (count) => `Jokainen saa ${cardsAsObject(count)}.`,
    mustPlay: 'Jos voit pelata, sinun on pelattava. Muuten nostat, kunnes kortti sopii.',
    mayDraw: 'Saat nostaa pelaamisen sijaan. Jos kortti sopii, pelaa tai pidä se.',
    drawLimit: (count) => `Nostat vuorolla enintään ${cardsAsObject(count)}.`,
    multiCard:
      'Saat pelata kerralla useita saman merkin kortteja. Ensimmäisen on sovittava, viimeinen jää päälle, ja jokainen vaikuttaa.',
    noBlackLast: 'Jokeri ei saa olla viimeinen korttisi.',
    playOn: 'Peli jatkuu, kunnes kaikki sijat on ratkaistu.',
    call: 'Huuda Uno ennen kuin pelaat toiseksi viimeisen korttisi, tai nostat kaksi.',
    challenge:
      '+4 on rehellinen vain, jos sen pelaajalla ei ole voimassa olevaa väriä: haastettu bluffaaja nostaa ne neljä korttia, ja muuten haastaja nostaa kuusi.',
    reverseSkips: 'Kaksinpelissä suunnanvaihto toimii ohituksena.',
    scoring:
      'Ottelussa ensimmäisenä ulos päässyt saa pisteet muiden käteen jääneistä korteista: numerokortista sen arvon, toimintokortista 20 ja jokerista 50.',
    sevenZero:
      'Seiskalla vaihdat kätesi valitsemasi pelaajan kanssa, ja nolla siirtää kaikki kädet eteenpäin.',
    jumpIn: 'Jos sinulla on täsmälleen päällimmäinen kortti, saat hypätä väliin.',
    catching: 'Unohtunut huuto maksaa kaksi korttia vain, jos joku huomaa sen.',
  },
  options: {
    match: { label: 'Ottelu', values: { 'one-game': 'Yksi peli', 'to-500': 'Pisterajaan' } },
    multiCard: { label: 'Useita kortteja kerralla', help: 'Kaikissa sama merkki; ensimmäisen on sovittava.' },
    drawLimit: {
      label: 'Nostoja vuorossa enintään',
      help: '0 tarkoittaa, että nostetaan, kunnes kortti sopii.',
    },
    mustPlay: { label: 'Pelipakko', help: 'Ilman pakkoa saat nostaa, vaikka voisit pelata.' },
    stacking: {
      label: 'Kasaaminen',
      help: 'Korttiin +2 voi vastata kortilla +2 ja korttiin +4 kortilla +4.',
    },
    challenge: {
      label: '+4-kortin voi haastaa',
      help: 'Se on rehellinen vain, jos voimassa olevaa väriä ei ole kädessä.',
    },
    blackLast: { label: 'Jokeri saa olla viimeinen kortti', help: 'Muuten on ensin nostettava.' },
    reverseSkips: { label: 'Suunnanvaihto ohittaa kaksinpelissä', help: 'Saat siis pelata uudelleen.' },
    callUno: { label: 'Uno on huudettava', help: 'Unohdus maksaa kaksi korttia.' },
    firstCard: {
      label: 'Aloituskortti',
      help: 'Perussääntö: +4 palautetaan pakkaan, ja jokerin värin valitsee aloittaja.',
      values: { dealer: 'Jakajan siirto', standard: 'Perussääntö' },
    },
    finish: {
      label: 'Peli päättyy, kun',
      help: 'Pöydässä peli päättyy, kun sijoitukset ovat selvillä. Labra pelaa viimeisen käden loppuun ja laskee nekin vuorot.',
      values: { first: 'Yksi on ulkona', 'one-left': 'Yksi on jäljellä', everyone: 'Kaikki ovat ulkona' },
    },
    soloEnding: { label: 'Viimeinen pelaaja jatkaa yksin' },
    sevenZero: {
      label: '7-0',
      help: 'Seiska vaihtaa kätesi toisen kanssa, nolla siirtää kaikki kädet eteenpäin.',
    },
    jumpIn: { label: 'Väliin hyppääminen', help: 'Täsmälleen saman kortin saa lyödä ohi vuoron.' },
    mixedStacking: {
      label: 'Sekapinoaminen',
      help: 'Pinottaessa +4 käy myös +2:n päälle ja valitun värin +2 +4:n päälle.',
    },
    catching: {
      label: 'Huudon unohtajan kiinniotto',
      help: 'Unohdus maksaa kaksi korttia vain, jos joku huomaa.',
    },
    partners: { label: 'Paripeli', help: 'Neljä pelaajaa. Vastakkain istuvat voittavat yhdessä.' },
    handSize: { label: 'Kortteja kädessä', help: 'Montako kullekin jaetaan.' },
    target: { label: 'Pisteraja', help: 'Pisteet, joilla ottelun voittaa.' },
  },
  presets: { standard: 'Perussäännöt', family: 'Perhesäännöt', house: 'Kotisäännöt' },
  partnersNeedFour: 'Paripeliin tarvitaan tasan neljä pelaajaa.',
  computers: {
    dumb: { name: 'Tyhmä', style: 'Pelaa satunnaisesti mitä tahansa sopivaa.' },
    wise: { name: 'Viisas', style: 'Pysyy pitkissä väreissään ja muistaa, mihin väriin passasit.' },
    expert: { name: 'Mestari', style: 'Laskee kortit, säästää jokerit ja suunnittelee lopetuksensa.' },
  },
  score: points,
  turnsLabel: 'Vuoroja pelissä',
  review: {
    round: (round) => `Peli ${round}`,
    standingLabel: 'Arvioitu voittomahdollisuus',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    startLabel: 'Mahdollisuus alussa',
    themes: {
      'wasted-black': 'Mustan kortin tuhlaus',
      'wrong-colour': 'Väärän värin valinta',
      'wrong-card': 'Väärän kortin lyönti',
      'wrong-swap': 'Väärän käden valinta',
      'held-back': 'Sopivan kortin panttaus',
      'forgot-call': 'Unohtunut Uno-huuto',
      challenge: 'Väärin arvioitu +4',
    },
  },

  statistics: {
    dealt: 'Pelejä jakajana',
    lines: 'Omia vuoroja pelissä, myös yksin pelatut',
    unos: 'Unoja pelissä',
    kindsOfPlay: 'Siirtojen lajit',
    sameColour: 'Sama väri',
    sameSymbol: 'Sama merkki',
    black: 'Jokeri',
    namedColour: 'Valittu väri',
    couldNotPlay: 'Ei voinut pelata',
  },

  colours: COLOURS,
  cards: {
    coloured: (colour, symbol) => `${COLOURS[colour]} ${SYMBOLS[symbol]}`,
    wild: 'jokeri',
    wildFour: 'jokeri +4',
    twice: (card) => `${card} kahdesti`,
  },
  moves: {
    black: (card, colour) => `${card}, väriksi ${COLOURS[colour]}`,
    name: (colour) => `väriksi ${COLOURS[colour]}`,
    draw: 'nosto',
    keep: 'kortin pitäminen',
    challenge: 'haasto',
    deal: 'jako',
    jump: 'väliin hyppääminen',
    catch: 'kiinniotto',
    wait: 'odottaminen',
    swap: (seat) => `vaihto pelaajan ${number(seat + 1)} kanssa`,
  },
  rejections: {
    'not-now': 'Sitä ei voi tehdä nyt.',
    'not-held': 'Ne kortit eivät ole kädessä.',
    'no-match': 'Ensimmäisessä kortissa on oltava sama väri tai merkki.',
    'one-card-only': 'Näillä säännöillä saa pelata yhden kortin vuorossa.',
    'mixed-symbols': 'Yhdessä pelattavissa korteissa on oltava sama merkki.',
    'black-alone': 'Jokeri pelataan yksinään.',
    'black-last': 'Jokeria ei saa pelata viimeisenä.',
    'wrong-colour': 'Vain jokerilla valitaan väri.',
    'must-play': 'Kädessä on sopiva kortti, joten on pelattava.',
    'drawn-card-only': 'Noston jälkeen saa pelata vain juuri nostetun kortin.',
    'answer-or-draw': 'Sillä kortilla ei voi vastata rangaistukseen.',
    'name-colour': 'Ensin on valittava väri.',
    'no-twin': 'Väliin voi hypätä vain täsmälleen samalla kortilla.',
    'choose-hand': 'Valitse, kenen kanssa vaihdat kättä.',
  },

  merits: {
    goesOut: 'Koko käden voi pelata kerralla.',
    anotherTurn: 'Vuoro kannattaa pitää itsellä, kun seuraava kortti on valmiina.',
    hitsLeader: 'Seuraava pelaaja on melkein ulkona, joten nyt hänet kannattaa panna nostamaan.',
    keepsBlack: 'Jokeri kannattaa säästää siihen, kun mikään muu ei sovi.',
    blocks: 'Pöytään kannattaa jättää väri, jota seuraavalla pelaajalla tuskin on.',
    shedsBlack: 'Jokeria ei saa pelata viimeisenä, joten siitä on päästävä ennen värikortteja.',
    fewerSymbols: 'Mitä vähemmän eri merkkejä jää käteen, sitä harvemmalla vuorolla pääsee ulos.',
    keepsAction: 'Ohitus tai rangaistuskortti on lopussa arvokkaampi kuin nyt.',
    longColour: 'Pöytään kannattaa jättää väri, jota on kädessä enemmän.',
    keepsColours: 'Mitä useampaa väriä kädessä on, sitä vaikeampi se on saada jumiin.',
    keepsBridge: 'Säästä saman merkin eri värit: ne voi pelata kerralla mihin tahansa niistä väreistä.',
    staysFlexible: 'Kannattaa säästää kortit, jotka sopivat useampaan tilanteeseen.',
    fewerCards: 'Kannattaa päästä kerralla useammasta kortista.',
    swapsDown: 'Saat kätesi tilalle pienemmän.',
    keepsHand: 'Käsien siirtäminen nyt ei vähentäisi korttejasi.',
    makesDraw: 'Kun seuraava pelaaja joutuu nostamaan, hän jää jälkeen ja menettää vuoronsa.',
  },

  coach: {
    nudges: {
      match: (colour) => `Etsi ${OF_COLOUR[colour]}, päällimmäisen kortin merkkiä tai jokeria.`,
      naming: 'Saat valita värin. Mitä väriä voit pelata pisimpään?',
      challenge: (held, colour) =>
        `+4 tuli pelaajalta, jolle jäi ${cards(held)}. Voisiko hänellä olla ${OF_COLOUR[colour]}?`,
      threat: (count) => `Sinua uhkaa ${number(count)} kortin nosto. Voitko siirtää sen eteenpäin?`,
      nearlyOut: (held) => `Seuraavalla pelaajalla on vain ${cards(held)}. Mitä jättäisit hänelle?`,
      lacks: (colour) =>
        `Seuraava pelaaja joutui nostamaan, kun väri oli ${COLOURS[colour]}, eikä hänellä ehkä ole sitä vieläkään.`,
      black: 'Sinulla on jokeri, ja jokin muukin kortti sopii. Kumpaa tarvitset myöhemmin enemmän?',
      lookAhead: (choices) =>
        `Sinulla on ${number(choices)} vaihtoehtoa. Katso, mitä sinulle kustakin jäisi.`,
      chance: 'Saat toimia ohi vuorosi. Mitä hyötyä siitä olisi?',
      swap: 'Saat valitsemasi käden ja annat omasi tilalle. Kuka on lähimpänä voittoa?',
      noChoice: 'Tässä ei ole valittavaa.',
    },
    onlyPlay: 'Sallittuja siirtoja on vain yksi.',
    nothingFits: 'Mitään kädessäsi olevaa korttia ei voi pelata.',
    passItOn: (count) => `Vastaamalla siirrät rangaistuksen eteenpäin ja säästyt ${number(count)} kortilta.`,
    playBeatsDrawing: 'Pelaaminen vie sinut kortin lähemmäs ulospääsyä, nostaminen kauemmas.',
    playBeatsKeeping: 'Kortin pelaaminen vie sinut lähemmäs ulospääsyä, sen pitäminen ei.',
    holding: (count, colour) =>
      `Sinulla on ${plural(count, `# ${COLOURS[colour]} kortti`, `# ${OF_COLOUR[colour]} korttia`)}.`,
    forced: (move) => `Ainoa siirtosi: ${move}.`,
    answer: (move, chance) => `Ehdotus: ${move}. Voiton mahdollisuutesi on silloin noin ${percent(chance)}.`,
    answerForPlace: (move, chance) =>
      `Ehdotus: ${move}. Mahdollisuutesi päästä seuraavana ulos on silloin noin ${percent(chance)}.`,
    jumpIn: 'Väliin hyppääminen on ilmainen vuoro: pääset kortista eroon, ja peli jatkuu sinusta.',
    catchThem: 'Kiinniotto maksaa unohtajalle kaksi korttia eikä sinulle mitään.',
    takesHand: (theirs, own) => `Saisit ${cardsAsObject(theirs)} ja antaisit pois ${cardsAsObject(own)}.`,
    chances: 'Todennäköisyys päästä seuraavana ulos',
    hopeless: 'Voitto on lähes ulottumattomissa, joten jätä voittajalle mahdollisimman vähän pisteitä.',
    shed: (move, points) => `Ehdotus: ${move}. Pääset eroon ${number(points)} pisteestä.`,
    withCall: 'Huuda Uno, kun pelaat.',
    forgotCall: 'Et huutanut Uno, ja siitä on kahden kortin rangaistus.',
    wellPlayed: (chance) => `Parempaa ei ollut: mahdollisuutesi oli tämän jälkeen noin ${percent(chance)}.`,
    asGood: (move) => `Suunnilleen yhtä hyvä siirto: ${move}.`,
    better: (move, best, played) =>
      `Parempi siirto: ${move}. Sillä mahdollisuutesi olisi ollut noin ${percent(best)}, nyt se oli ${percent(played)}.`,
    likelyBluff: (chance) =>
      `Bluffin todennäköisyys on noin ${percent(chance)}, ja se riittää: paljastus säästää rangaistukselta, ja erehdys maksaa vain kaksi korttia lisää.`,
    unlikelyBluff: (chance) =>
      `Bluffin todennäköisyys on vain noin ${percent(chance)}, joten kahta lisäkorttia ei kannata riskeerata.`,
    fewerSoon: (best, other) =>
      `Paras siirto tyhjentää käden nopeammin: muutaman vuoron päästä sinulla on noin ${number(best, 1)} korttia eikä ${number(other, 1)}.`,
    slowsRival: (best, other) =>
      `Paras siirto hidastaa lähintä kilpailijaasi: muutaman vuoron päästä hänellä on noin ${number(best, 1)} korttia eikä ${number(other, 1)}.`,
    addsUp: (lead) =>
      `Mikään yksittäinen kortti ei ratkaise, mutta paras siirto lisää mahdollisuuttasi seuraavilla vuoroilla noin ${percent(lead, 1)}.`,
    noBluff: 'Tähänastisen pelin perusteella tämä tuskin on bluffi, ja haasto maksaisi kaksi korttia lisää.',
  },

  events: {
    dealt: (who, turned) => `${who ? `${who} jakaa` : 'Sinä jaat'}, ja pöytään kääntyy ${turned}.`,
    named: (who, colour) => `${who ? `${who} valitsee` : 'Valitset'} väriksi ${COLOUR_AS_OBJECT[colour]}.`,
    drew: (who, count) => `${who ? `${who} nostaa` : 'Nostat'} ${cardsAsObject(count)}.`,
    played: (who, laid) => `${who ? `${who} pelaa` : 'Pelaat'}: ${laid}.`,
    oneLeft: 'Yksi kortti jäljellä!',
    passed: (who) => (who ? `${who} passaa.` : 'Passaat.'),
    skipped: (who) => (who ? `${who} ohitetaan.` : 'Sinut ohitetaan.'),
    reversed: (clockwise) => (clockwise ? 'Peli kulkee nyt myötäpäivään.' : 'Peli kulkee nyt vastapäivään.'),
    threatened: (who, count) => `${who ? `${who} on` : 'Olet'} vaarassa nostaa ${cardsAsObject(count)}.`,
    challenged: (who) => (who ? `${who} haastaa +4-kortin.` : 'Haastat +4-kortin.'),
    penalised: {
      'draw-two': drawsFor('+2'),
      'wild-four': drawsFor('+4'),
      'lost-challenge': (who, count) =>
        who
          ? `Se ei ollut bluffi, joten ${who} nostaa ${cardsAsObject(count)} ja menettää vuoronsa.`
          : `Se ei ollut bluffi, joten nostat ${cardsAsObject(count)} ja menetät vuorosi.`,
      bluff: (who, count) =>
        `Se oli bluffi, joten ${who ? `${who} nostaa` : 'nostat'} ${cardsAsObject(count)}.`,
      'no-call': (who, count) =>
        `${who ? `${who} ei huutanut` : 'Et huutanut'} Unoa, ja se maksaa ${cardsAsObject(count)}.`,
    },
    jumped: (who, laid) => `${who ? `${who} hyppää` : 'Hyppäät'} väliin: ${laid}.`,
    uncalled: 'Yksi kortti jäljellä, eikä huutoa!',
    caught: (who) => `${who ? `${who} huomaa` : 'Huomaat'} unohtuneen huudon.`,
    swapped: (who, other) =>
      who && other ? `${who} ja ${other} vaihtavat käsiä.` : `Sinä ja ${who ?? other} vaihdatte käsiä.`,
    rotated: (clockwise) => `Kaikki kädet siirtyvät ${clockwise ? 'myötäpäivään' : 'vastapäivään'}.`,
    partnerWins: (who) => (who ? `Myös ${who} voittaa, parina.` : 'Myös sinä voitat, parina.'),
    reshuffled: 'Pelatut kortit sekoitetaan uudeksi nostopakaksi.',
    wentOut: (who, place) =>
      `${who ? `${who} pääsee` : 'Pääset'} ulos ja ${who ? 'on' : 'olet'} sijalla ${place}.`,
    won: (who) => (who ? `${who} voittaa pelin.` : 'Voitat pelin.'),
    scored: (count) => `Siitä tulee ${points(count)}.`,
    unfinished: 'Peliä ei voi pelata loppuun.',
  },

  table: {
    cards,
    place: (place) => `${place}. sija`,
    uno: 'Uno!',
    hand: (count) => `Kätesi, ${cards(count)}`,
    playable: (card) => `${card}, sopii`,
    picked: (card, order) => `${card}, siirron ${order}. kortti`,
    top: (card, colour) => `Päällimmäisenä on ${card}. Väri on ${COLOURS[colour]}.`,
    pile: (count) => `Nostopakka, ${cards(count)}`,
    clockwise: 'Myötäpäivään',
    anticlockwise: 'Vastapäivään',
    youDrew: (names) => `Käteesi tuli ${names}.`,
    canPlay: (names) => `Pelattavaksi sopii ${names}.`,
    prompts: {
      waiting: (who) => `Vuorossa: ${who}.`,
      play: 'Sinun vuorosi.',
      draw: 'Mikään ei sovi, joten nosta.',
      drawn: 'Nyt voit pelata.',
      drawnOrKeep: 'Pelaa nostamasi kortti tai pidä se.',
      more: 'Lisää samaa merkkiä tai pelaa.',
      threat: (count) => `Siirrä rangaistus seuraavalle tai nosta ${number(count)}.`,
      take: (count) => `Et voi vastata, joten nosta ${number(count)}.`,
      challenge: (count, colour) =>
        `Nosta ${number(count)} tai haasta, jos hänellä oli mielestäsi ${OF_COLOUR[colour]}.`,
      between: (goal) => `Ottelu jatkuu ${number(goal)} pisteeseen.`,
      ready: 'Viimeksi valittu jää päälle.',
      colour: 'Valitse väri.',
      call: 'Muista huutaa Uno.',
      jump: 'Hyppäätkö väliin samalla kortilla?',
      catch: (who) => `${who} ei huutanut Unoa. Ota kiinni!`,
      wait: 'Samalla kortilla saa hypätä väliin.',
      swap: 'Kenen käden otat?',
    },
    skipped: 'Ohitettu',
    summary: (rules, players, match) => `${rules} · ${number(players)} pelaajaa · ${match}`,
    placing: (place, name) => `${place}. sija: ${name}.`,
    switches: 'Muuta yksittäisiä sääntöjä',
    choose: 'Valitse',
    nextPlayable: 'Seuraava sopiva',
    pick: 'Lisää siirtoon',
    play: 'Pelaa',
    draw: 'Nosta',
    keep: 'Pidä',
    challenge: 'Haasta',
    call: 'Huuda Uno',
    called: 'Huudat Uno tällä siirrolla.',
    notCalled: 'Et huuda Unoa.',
    deal: 'Seuraava peli',
    jump: 'Hyppää väliin',
    catch: 'Ota kiinni',
    wait: 'Anna olla',
    swap: 'Vaihda',
    toTarget: (target) => `${number(target)} pisteeseen`,
    untimed: {
      label: 'Ei aikarajaa hypylle tai kiinniotolle',
      help: 'Pöytä odottaa sinua. Tarkoitettu ruudunlukijoille.',
    },
    hurry: 'Pikakelaus',
    nameColour: 'Valitse väri',
  },

  felt: {
    caught: 'Kiinni!',
    catches: 'Huomasin!',
    jumped: 'Väliin!',
    swapped: 'Vaihto!',
    partner: (name) => `Pari: ${name}`,
    takeHand: (name) => `Vaihda kädet: ${name}`,
    leftOver: 'Jäi käteen',
    worth: 'Arvo',
    points: 'Pisteet',
    shown: 'Käsi, jonka haastoit',
  },

  viewer: {
    title: 'Uno-loki',
    seat: (seat) => `Pelaaja ${seat}`,
    game: 'Peli',
    otherGame: 'Edellinen tai seuraava peli',
    reading: 'Luetaan lokia…',
    legal: (count) =>
      plural(count, 'Lokissa on # sääntöjen mukainen peli.', 'Lokissa on # sääntöjen mukaista peliä.'),
    checking: 'Tarkistetaan koko lokia…',
    line: (line) => `Rivi ${number(line)}`,
    fault: (line, reason) => `Rivi ${number(line)}: ${reason}`,
  },

  faults: {
    empty: 'Tiedosto on tyhjä.',
    'not-a-log': 'Tämä ei ole Uno-loki: sen alusta ei löytynyt jakoa (t:JAK).',
    malformed: 'Tämä ei ole vuoro. Vuoro näyttää tältä: ”8 t:LÖI p:1 l:[VIH_N4] v:null n:0”.',
    'cut-off': 'Loki loppuu kesken pelin.',
    'no-deal': 'Tässä ei ole peliä käynnissä; ensin on tultava jako (t:JAK).',
    'early-deal': 'Uusi jako alkaa ennen kuin kaikki ovat ulkona, mitä kotisäännöt eivät salli.',
    'bad-deal': 'Jaossa käännetään kortteja, kunnes esiin tulee värikortti, ja n kertoo niiden määrän.',
    'bad-colour': 'Väri valitaan jokerilla eikä koskaan muulloin.',
    'bad-cards': 'Pelatut kortit luetellaan, ja passauksessa (OHI) kortteja ei ole.',
    'unknown-word': (word) => `”${word}” ei ole Uno-lokeissa käytetty sana.`,
    'other-rules': (word) =>
      `${word} ei kuulu tämän pelin sääntöihin. Muilla kuin kotisäännöillä lokin alkuun tarvitaan rivi, kuten ”# rules 1: standard stacking=true”.`,
    'unknown-rule': (word) => `Tämä Parlourin versio ei tunne sääntöä ”${word}”.`,
    'wrong-kind': (word) => `Jäljellä olevien korttien määrän perusteella tämän vuoron pitäisi olla ${word}.`,
    'long-line': (limit) => `Rivillä on yli ${number(limit)} merkkiä.`,
    'bad-players': (count) => `Unossa on 2–10 pelaajaa, ei ${number(count)}.`,
    'wrong-number': (due) => `Tämän pitäisi olla vuoro ${due}; jokin rivi ehkä puuttuu tai toistuu.`,
    'wrong-seat': (seat) => `Vuorossa on pelaaja ${seat}.`,
    overdrawn: (limit) => `Tällä vuorolla voi nostaa enintään ${cardsAsObject(limit)}.`,
    underdrawn: (limit) => `Pelaaja nostaa ${cardsAsObject(limit)} ennen passaamista.`,
    overplayed: (held) => `Pelaajalla on vain ${cards(held)}.`,
    'extra-copy': (card) => `Pakassa ei ole enempää tätä korttia: ${card}.`,
    'no-match': (card, top, colour) =>
      `${capital(card)} ei sovi, kun päällimmäisenä on ${top} ja väri on ${COLOURS[colour]}.`,
  },

  why: {
    nothingToPlay: 'Mitään ei voinut pelata.',
    smallestHand: 'Se on pienin saatavilla oleva käsi.',
    caught: 'Huuto unohtui.',
    jumped: 'Sillä oli täsmälleen sama kortti.',
    waited: 'Siitä ei olisi ollut hyötyä.',
    longestColour: 'Sillä on eniten sitä väriä.',
    suspicious: 'Niin isossa kädessä oli luultavasti sitä väriä.',
    bluffChance: (chance) => `Sen arvion mukaan bluffin todennäköisyys oli ${percent(chance)}.`,
    atRandom: (choices) => plural(choices, 'Se oli ainoa siirto.', 'Arvottu # vaihtoehdosta.'),
    highestScore: (score, choices) =>
      choices === 1
        ? 'Se oli ainoa siirto.'
        : `Siirron arvo oli ${signed(score)}, paras ${number(choices)} vaihtoehdosta.`,
    highestRating: (choices) => `Se arvioi tämän parhaaksi ${number(choices)} siirrosta.`,
  },
}
