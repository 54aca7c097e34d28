import type * as english from '../en'
import { number, percent, plural, signed } from '@core/messages/fr/formats'

const COLOURS = ['rouge', 'jaune', 'vert', 'bleu']
/** Every card's name is masculine, so the colours agree with all of them. */
const SYMBOLS = [...'0123456789', 'Passe ton tour', 'Changement de sens', '+2']
const cards = (count: number): string => plural(count, '# carte', '# cartes')
const points = (count: number): string => plural(count, '# point', '# points')
const place = (rank: number): string => (rank === 1 ? '1re place' : `${rank}e place`)
const drawsAndMisses = (who: string | undefined, drawn: string): string =>
  who ? `${who} pioche ${drawn} et passe son tour.` : `Vous piochez ${drawn} et passez votre tour.`

export const words: typeof english.words = {
  name: 'Uno',
  tagline: 'Suivez la couleur ou le symbole, et videz votre main en premier.',
  rules: [
    'À votre tour, jouez une carte de la même couleur ou du même symbole que celle du dessus, ou jouez une carte noire et demandez une couleur. Le premier qui n’a plus de cartes gagne.',
    'Un Passe ton tour saute le joueur suivant, et un Changement de sens inverse le sens du jeu. Après un +2 ou un +4, le joueur suivant pioche autant de cartes et passe son tour.',
  ],
  ruleBook: {
    dealt: (count) => `Chacun reçoit ${cards(count)}.`,
    mustPlay: 'Si vous pouvez jouer, vous le devez. Sinon, vous piochez jusqu’à trouver une carte jouable.',
    mayDraw: 'Vous pouvez piocher au lieu de jouer. Si la carte convient, jouez-la ou gardez-la.',
    drawLimit: (count) => `Vous piochez au plus ${cards(count)} par tour.`,
    multiCard:
      'Vous pouvez poser plusieurs cartes du même symbole à la fois. La première doit convenir, la dernière reste sur le dessus, et toutes font effet.',
    noBlackLast: 'On ne peut pas finir sur une carte noire.',
    playOn: 'La partie continue jusqu’à ce que toutes les places soient attribuées.',
    call: 'Dites Uno avant de poser votre avant-dernière carte, sinon vous en piochez deux.',
    challenge:
      'Un +4 n’est régulier que si son joueur n’a aucune carte de la couleur en cours\u00a0: en cas de défi, le bluffeur pioche les quatre cartes\u00a0; sinon, celui qui l’a défié en pioche six.',
    reverseSkips: 'À deux, un Changement de sens vaut un Passe ton tour.',
    scoring:
      'Dans un match, le premier à finir marque les cartes restées dans les autres mains\u00a0: sa valeur pour un chiffre, 20 pour une carte Action et 50 pour une carte noire.',
    sevenZero:
      'Un 7 échange votre main avec celle du joueur de votre choix, et un 0 fait tourner toutes les mains.',
    jumpIn: 'Qui tient exactement la carte du dessus peut intercepter hors de son tour.',
    catching: 'Un Uno oublié ne coûte deux cartes que si quelqu’un le remarque.',
  },
  options: {
    match: { label: 'Match', values: { 'one-game': 'Une partie', 'to-500': 'Aux points' } },
    multiCard: {
      label: 'Plusieurs cartes par coup',
      help: 'Toutes du même symbole\u00a0; la première doit convenir.',
    },
    drawLimit: { label: 'Pioche maximale par tour', help: '0\u00a0: jusqu’à une carte jouable.' },
    mustPlay: { label: 'Obligation de jouer', help: 'Sinon, vous pouvez piocher à la place.' },
    stacking: { label: 'Cumul', help: 'Un +2 répond à un +2, et un +4 à un +4.' },
    challenge: { label: 'Défi possible sur un +4', help: 'Il n’est régulier que sans la couleur en cours.' },
    blackLast: { label: 'On peut finir sur une carte noire', help: 'Sinon, il faut d’abord piocher.' },
    reverseSkips: { label: 'À deux, changer de sens fait rejouer', help: 'Comme une carte Passe ton tour.' },
    callUno: { label: 'Il faut dire Uno', help: 'Un oubli coûte deux cartes.' },
    firstCard: {
      label: 'Première carte',
      help: 'Classique\u00a0: un +4 est remis, et sur un Joker le premier joueur choisit la couleur.',
      values: { dealer: 'Coup du donneur', standard: 'Classique' },
    },
    finish: {
      label: 'La partie s’arrête quand',
      help: 'À la table, la partie s’arrête dès que le classement est connu. Le Labo joue la dernière main jusqu’au bout et compte ces tours.',
      values: { first: 'Le premier a fini', 'one-left': 'Il en reste un', everyone: 'Tous ont fini' },
    },
    soloEnding: { label: 'Le dernier joueur continue seul' },
    sevenZero: {
      label: '7-0',
      help: 'Un 7 échange votre main avec une autre\u00a0; un 0 fait tourner toutes les mains.',
    },
    jumpIn: { label: 'Interception', help: 'Jouez exactement la carte du dessus, même hors de votre tour.' },
    mixedStacking: {
      label: 'Cumul mixte',
      help: 'Avec le cumul, un +4 répond aussi à un +2, et un +2 de sa couleur à un +4.',
    },
    catching: { label: 'Contre-Uno', help: 'Un oubli ne coûte deux cartes que si quelqu’un le remarque.' },
    partners: { label: 'En équipes', help: 'Quatre joueurs. Qui finit gagne aussi pour son vis-à-vis.' },
    handSize: { label: 'Cartes en main', help: 'Le nombre de cartes distribuées à chacun.' },
    target: { label: 'Objectif', help: 'Les points qui gagnent le match.' },
  },
  presets: { standard: 'Classiques', family: 'Familiales', house: 'Maison' },
  partnersNeedFour: 'Le jeu en équipes demande exactement quatre joueurs.',
  computers: {
    dumb: { name: 'Naïf', style: 'Pose au hasard une carte jouable.' },
    wise: { name: 'Sage', style: 'Reste dans ses couleurs longues et retient celles qui vous manquent.' },
    expert: { name: 'Expert', style: 'Compte les cartes, garde les noires et prépare sa sortie.' },
  },
  score: points,
  turnsLabel: 'Tours par partie',
  review: {
    round: (round) => `Partie ${round}`,
    standingLabel: 'Chances de victoire estimées',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    startLabel: 'Chances au départ',
    themes: {
      'wasted-black': 'Gaspiller une carte noire',
      'wrong-colour': 'Annoncer la mauvaise couleur',
      'wrong-card': 'Jouer la mauvaise carte',
      'wrong-swap': 'Prendre la mauvaise main',
      'held-back': 'Garder une carte jouable',
      'forgot-call': 'Oublier de dire Uno',
      challenge: 'Mal juger un +4',
    },
  },

  statistics: {
    dealt: 'Parties distribuées',
    lines: 'Tours joués par partie, y compris en solo',
    unos: 'Uno par partie',
    kindsOfPlay: 'Types de coups',
    sameColour: 'Même couleur',
    sameSymbol: 'Même symbole',
    black: 'Carte noire',
    namedColour: 'Couleur demandée',
    couldNotPlay: 'Rien à jouer',
  },

  colours: COLOURS,
  cards: {
    coloured: (colour, symbol) => `${SYMBOLS[symbol]} ${COLOURS[colour]}`,
    wild: 'Joker',
    wildFour: 'Joker +4',
    twice: (card) => `deux fois ${card}`,
  },
  moves: {
    black: (card, colour) => `${card} en demandant du ${COLOURS[colour]}`,
    name: (colour) => `demander du ${COLOURS[colour]}`,
    draw: 'piocher',
    keep: 'garder la carte',
    challenge: 'défier',
    deal: 'distribuer',
    jump: 'intercepter',
    catch: 'dire contre-Uno',
    wait: 'laisser passer',
    swap: (seat) => `échanger avec le joueur ${number(seat + 1)}`,
  },
  rejections: {
    'not-now': 'Ce n’est pas possible pour l’instant.',
    'not-held': 'Ces cartes ne sont pas dans la main.',
    'no-match': 'La première carte doit suivre la couleur ou le symbole.',
    'one-card-only': 'Ces règles ne permettent qu’une carte par tour.',
    'mixed-symbols': 'Les cartes posées ensemble doivent avoir le même symbole.',
    'black-alone': 'Une carte noire se joue seule.',
    'black-last': 'On ne peut pas finir sur une carte noire.',
    'wrong-colour': 'Seule une carte noire permet de demander une couleur.',
    'must-play': 'Une carte est jouable\u00a0: il faut la jouer.',
    'drawn-card-only': 'Après avoir pioché, on ne peut jouer que la carte piochée.',
    'answer-or-draw': 'Cette carte ne contre pas la pénalité.',
    'name-colour': 'Il faut d’abord demander une couleur.',
    'no-twin': 'Seule la carte identique à celle du dessus peut intercepter.',
    'choose-hand': 'Choisissez avec qui échanger votre main.',
  },

  merits: {
    goesOut: 'Toute la main peut partir d’un coup.',
    anotherTurn: 'Rejouer est payant quand une carte est prête à suivre.',
    hitsLeader: 'Le joueur suivant a presque fini\u00a0: c’est le moment de le faire piocher.',
    keepsBlack: 'Mieux vaut garder une carte noire pour le moment où rien d’autre n’ira.',
    blocks: 'Mieux vaut laisser une couleur que le joueur suivant n’a sans doute pas.',
    shedsBlack:
      'On ne peut pas finir sur une carte noire\u00a0: elle doit partir avant les cartes de couleur.',
    fewerSymbols: 'Moins il reste de symboles différents, moins il faut de tours pour finir.',
    keepsAction: 'Un Passe ton tour ou une carte de pénalité vaudra plus en fin de partie que maintenant.',
    longColour: 'Mieux vaut laisser une couleur dont on a encore plusieurs cartes en main.',
    keepsColours: 'Une main aux couleurs variées est plus difficile à bloquer.',
    keepsBridge:
      'Un même symbole en plusieurs couleurs se garde\u00a0: il part en un tour, sur n’importe laquelle.',
    staysFlexible: 'Mieux vaut garder les cartes qui répondent au plus grand nombre de situations.',
    fewerCards: 'Mieux vaut se débarrasser de plus de cartes à la fois.',
    swapsDown: 'Vous échangez votre main contre une plus petite.',
    keepsHand: 'Déplacer les mains maintenant ne vous laisserait pas moins de cartes.',
    makesDraw: 'Faire piocher le joueur suivant le retarde, et lui coûte son tour.',
  },

  coach: {
    nudges: {
      match: (colour) =>
        `Cherchez du ${COLOURS[colour]}, le symbole de la carte du dessus ou une carte noire.`,
      naming: 'À vous de choisir la couleur. Laquelle pourrez-vous suivre le plus longtemps\u00a0?',
      challenge: (held, colour) =>
        `Le +4 vient d’un joueur à qui il reste ${cards(held)}. Pourrait-il avoir du ${COLOURS[colour]}\u00a0?`,
      threat: (count) => `Vous risquez ${cards(count)}. Pouvez-vous les refiler au suivant\u00a0?`,
      nearlyOut: (held) =>
        `Le joueur suivant n’a plus ${plural(held, 'qu’une carte', 'que # cartes')}. Qu’allez-vous lui laisser\u00a0?`,
      lacks: (colour) =>
        `Le joueur suivant a dû piocher sur du ${COLOURS[colour]}, et n’en a peut-être toujours pas.`,
      black:
        'Vous avez une carte noire, mais aussi autre chose à jouer. Qu’est-ce qui vous servira le plus par la suite\u00a0?',
      lookAhead: (choices) => `Vous avez ${number(choices)} choix. Regardez ce que chacun vous laisserait.`,
      chance: 'Vous pouvez agir hors de votre tour. Qu’y gagneriez-vous\u00a0?',
      swap: 'Vous prenez la main choisie et donnez la vôtre. Qui est le plus près de finir\u00a0?',
      noChoice: 'Il n’y a rien à choisir ici.',
    },
    onlyPlay: 'Un seul coup est permis.',
    nothingFits: 'Aucune de vos cartes n’est jouable.',
    passItOn: (count) => `Contrer renvoie la pénalité au suivant et vous évite ${cards(count)}.`,
    playBeatsDrawing: 'Jouer vous rapproche de la sortie\u00a0; piocher vous en éloigne.',
    playBeatsKeeping: 'La jouer vous rapproche de la sortie\u00a0; la garder, non.',
    holding: (count, colour) => `Vous avez ${cards(count)} en ${COLOURS[colour]}.`,
    forced: (move) => `Votre seul coup\u00a0: ${move}.`,
    answer: (move, chance) =>
      `Conseil\u00a0: ${move}. Vous avez alors environ ${percent(chance)} de chances de gagner.`,
    answerForPlace: (move, chance) =>
      `Conseil\u00a0: ${move}. Vous avez alors environ ${percent(chance)} de chances de prendre la prochaine place.`,
    jumpIn: 'Intercepter, c’est un tour gratuit\u00a0: une carte en moins, et le jeu repart de vous.',
    catchThem: 'Un contre-Uno lui coûte deux cartes, et à vous rien.',
    takesHand: (theirs, own) => `Vous prendriez ${cards(theirs)} et en donneriez ${number(own)}.`,
    chances: 'Chances de finir avant les autres',
    hopeless:
      'La victoire est presque hors d’atteinte\u00a0: laissez le moins de points possible au gagnant.',
    shed: (move, points) =>
      `Conseil\u00a0: ${move}. Vous vous défaites de ${plural(points, '# point', '# points')}.`,
    withCall: 'Dites Uno en jouant.',
    forgotCall: 'Vous n’avez pas dit Uno, ce qui est puni de deux cartes.',
    wellPlayed: (chance) =>
      `Il n’y avait pas mieux\u00a0: ce coup vous laissait environ ${percent(chance)} de chances.`,
    asGood: (move) => `Autre coup de même valeur, ou presque\u00a0: ${move}.`,
    better: (move, best, played) =>
      `Il y avait mieux\u00a0: ${move}, avec environ ${percent(best)} de chances contre ${percent(played)}.`,
    likelyBluff: (chance) =>
      `Il y a environ ${percent(chance)} de chances de bluff, ce qui suffit\u00a0: le démasquer vous évite la pénalité, et vous tromper ne coûte que deux cartes de plus.`,
    unlikelyBluff: (chance) =>
      `Il n’y a qu’environ ${percent(chance)} de chances de bluff\u00a0: trop peu pour risquer deux cartes de plus.`,
    fewerSoon: (best, other) =>
      `Le meilleur coup vide votre main plus vite\u00a0: quelques tours plus tard, vous avez environ ${cards(Number(best.toFixed(1)))} au lieu de ${number(other, 1)}.`,
    slowsRival: (best, other) =>
      `Le meilleur coup retarde votre plus proche rival\u00a0: quelques tours plus tard, il a environ ${cards(Number(best.toFixed(1)))} au lieu de ${number(other, 1)}.`,
    addsUp: (lead) =>
      `Aucune carte n’est décisive, mais au fil des tours le meilleur coup ajoute environ ${percent(lead, 1)} à vos chances.`,
    noBluff:
      'Vu le jeu jusqu’ici, ce n’est presque sûrement pas un bluff, et défier coûterait deux cartes de plus.',
  },

  events: {
    dealt: (who, turned) =>
      who ? `${who} distribue et retourne ${turned}.` : `Vous distribuez et retournez ${turned}.`,
    named: (who, colour) =>
      who ? `${who} demande du ${COLOURS[colour]}.` : `Vous demandez du ${COLOURS[colour]}.`,
    drew: (who, count) => (who ? `${who} pioche ${cards(count)}.` : `Vous piochez ${cards(count)}.`),
    played: (who, laid) => (who ? `${who} joue ${laid}.` : `Vous jouez ${laid}.`),
    oneLeft: 'Plus qu’une carte\u00a0!',
    passed: (who) => (who ? `${who} passe.` : 'Vous passez.'),
    skipped: (who) => (who ? `${who} passe son tour.` : 'Vous passez votre tour.'),
    reversed: (clockwise) =>
      clockwise ? 'On joue maintenant dans le sens horaire.' : 'On joue maintenant dans le sens antihoraire.',
    threatened: (who, count) => (who ? `${who} risque ${cards(count)}.` : `Vous risquez ${cards(count)}.`),
    challenged: (who) => (who ? `${who} lance un défi sur le +4.` : 'Vous lancez un défi sur le +4.'),
    penalised: {
      'draw-two': (who, count) => drawsAndMisses(who, `${cards(count)} pour le +2`),
      'wild-four': (who, count) => drawsAndMisses(who, `${cards(count)} pour le +4`),
      'lost-challenge': (who, count) => `Le +4 était régulier. ${drawsAndMisses(who, cards(count))}`,
      bluff: (who, count) =>
        who
          ? `C’était un bluff\u00a0: ${who} pioche ${cards(count)}.`
          : `C’était un bluff\u00a0: vous piochez ${cards(count)}.`,
      'no-call': (who, count) =>
        who
          ? `${who} n’a pas dit Uno et pioche ${cards(count)}.`
          : `Vous n’avez pas dit Uno et piochez ${cards(count)}.`,
    },
    jumped: (who, laid) => (who ? `${who} intercepte avec le ${laid}.` : `Vous interceptez avec le ${laid}.`),
    uncalled: 'Plus qu’une carte, sans dire Uno\u00a0!',
    caught: (who) => (who ? `${who} dit contre-Uno.` : 'Vous dites contre-Uno.'),
    swapped: (who, other) =>
      who ? `${who} échange sa main avec ${other ?? 'vous'}.` : `Vous échangez votre main avec ${other}.`,
    rotated: (clockwise) =>
      `Toutes les mains tournent dans le sens ${clockwise ? 'horaire' : 'antihoraire'}.`,
    partnerWins: (who) => (who ? `${who} gagne aussi, en équipe.` : 'Vous gagnez aussi, en équipe.'),
    reshuffled: 'La défausse est mélangée pour former une nouvelle pioche.',
    wentOut: (who, rank) =>
      who ? `${who} finit à la ${place(rank)}.` : `Vous finissez à la ${place(rank)}.`,
    won: (who) => (who ? `${who} gagne la partie.` : 'Vous gagnez la partie.'),
    scored: (count) => `Cela rapporte ${points(count)}.`,
    unfinished: 'La partie ne peut pas être terminée.',
  },

  table: {
    cards,
    place,
    uno: 'Uno\u00a0!',
    hand: (count) => `Votre main, ${cards(count)}`,
    playable: (card) => `${card}, jouable`,
    picked: (card, order) => `${card}, carte ${order} du coup`,
    top: (card, colour) => `Carte du dessus\u00a0: ${card}. La couleur est le ${COLOURS[colour]}.`,
    pile: (count) => `Pioche, ${cards(count)}`,
    clockwise: 'Sens horaire',
    anticlockwise: 'Sens antihoraire',
    youDrew: (names) => `Vous recevez\u00a0: ${names}.`,
    canPlay: (names) => `Vous pouvez jouer ${names}.`,
    prompts: {
      waiting: (who) => `${who} doit jouer.`,
      play: 'À vous de jouer.',
      draw: 'Rien à jouer\u00a0: piochez.',
      drawn: 'Vous pouvez jouer.',
      drawnOrKeep: 'Jouez la carte piochée, ou gardez-la.',
      more: 'Ajoutez le même symbole, ou jouez.',
      threat: (count) => `Contrez la pénalité, ou piochez-en ${number(count)}.`,
      take: (count) => `Pas de contre\u00a0: piochez ${cards(count)}.`,
      challenge: (count, colour) =>
        `Piochez ${cards(count)}, ou défiez si vous soupçonnez du ${COLOURS[colour]}.`,
      between: (goal) => `Le match continue jusqu’à ${number(goal)} points.`,
      ready: 'La dernière choisie reste dessus.',
      colour: 'Demandez une couleur.',
      call: 'Pensez à dire Uno.',
      jump: 'Intercepter avec la même carte\u00a0?',
      catch: (who) => `${who} n’a pas dit Uno. Contre-Uno\u00a0!`,
      wait: 'Qui a la même carte peut intercepter.',
      swap: 'Quelle main prenez-vous\u00a0?',
    },
    skipped: 'Tour sauté',
    summary: (rules, players, match) => `${rules} · ${number(players)} joueurs · ${match}`,
    placing: (rank, name) => `${place(rank)}\u00a0: ${name}.`,
    switches: 'Modifier règle par règle',
    choose: 'Choisir',
    nextPlayable: 'Carte jouable suivante',
    pick: 'Ajouter au coup',
    play: 'Jouer',
    draw: 'Piocher',
    keep: 'Garder',
    challenge: 'Défier',
    call: 'Dire Uno',
    called: 'Vous direz Uno en jouant ce coup.',
    notCalled: 'Vous ne direz pas Uno.',
    deal: 'Partie suivante',
    jump: 'Intercepter',
    catch: 'Contre-Uno',
    wait: 'Laisser passer',
    swap: 'Échanger',
    toTarget: (target) => `En ${number(target)} points`,
    untimed: {
      label: 'Interception et contre-Uno sans délai limite',
      help: 'La table vous attend. Prévu pour les lecteurs d’écran.',
    },
    hurry: 'Accélérer',
    nameColour: 'Demander une couleur',
  },

  felt: {
    caught: 'Pris !',
    catches: 'Vu !',
    jumped: 'À la volée !',
    swapped: 'Échange !',
    partner: (name) => `Partenaire de ${name}`,
    takeHand: (name) => `Échanger sa main avec ${name}`,
    leftOver: 'Reste en main',
    worth: 'Valeur',
    points: 'Points',
    shown: 'La main que vous avez contestée',
  },

  viewer: {
    title: 'Journal de Uno',
    seat: (seat) => `Siège ${seat}`,
    game: 'Partie',
    otherGame: 'Partie précédente ou suivante',
    reading: 'Lecture du journal…',
    legal: (count) => `Le journal contient ${plural(count, '# partie conforme', '# parties conformes')}.`,
    checking: 'Vérification de tout le journal…',
    line: (line) => `Ligne ${number(line)}`,
    fault: (line, reason) => `Ligne ${number(line)}\u00a0: ${reason}`,
  },

  faults: {
    empty: 'Le fichier est vide.',
    'not-a-log': 'Ce n’est pas un journal de Uno\u00a0: il ne commence pas par une donne (t:JAK).',
    malformed: 'Ce n’est pas un tour, qui s’écrit comme «\u00a08 t:LÖI p:1 l:[VIH_N4] v:null n:0\u00a0».',
    'cut-off': 'Le journal s’arrête au milieu d’une partie.',
    'no-deal': 'Aucune partie n’est en cours ici\u00a0; il faut d’abord une donne (t:JAK).',
    'early-deal': 'Une nouvelle donne commence avant que tous aient fini, contrairement aux règles maison.',
    'bad-deal': 'À la donne, on retourne des cartes jusqu’à en voir une de couleur, et n les compte.',
    'bad-colour': 'On demande une couleur avec une carte noire, et jamais autrement.',
    'bad-cards': 'Un coup énumère ses cartes, et un tour passé (OHI) n’en cite aucune.',
    'unknown-word': (word) => `«\u00a0${word}\u00a0» n’est pas un mot des journaux de Uno.`,
    'other-rules': (word) =>
      `${word} n’existe pas dans les règles de cette partie. Hors règles maison, un journal commence par une ligne comme «\u00a0# rules 1: standard stacking=true\u00a0».`,
    'unknown-rule': (word) => `«\u00a0${word}\u00a0» n’est pas une règle connue de cette version de Parlour.`,
    'wrong-kind': (word) => `D’après le nombre de cartes restantes, ce tour devrait être ${word}.`,
    'long-line': (limit) => `La ligne dépasse ${number(limit)} caractères.`,
    'bad-players': (count) => `Le Uno se joue de 2 à 10 joueurs, pas à ${number(count)}.`,
    'wrong-number': (due) =>
      `Ce devrait être le tour ${due}\u00a0; une ligne est peut-être absente ou répétée.`,
    'wrong-seat': (seat) => `C’est au siège ${seat} de jouer.`,
    overdrawn: (limit) => `On peut piocher au plus ${cards(limit)} à ce tour.`,
    underdrawn: (limit) => `Un joueur pioche ${cards(limit)} avant de passer.`,
    overplayed: (held) => `Le joueur a seulement ${cards(held)}.`,
    'extra-copy': (card) => `Le paquet ne contient pas d’autre ${card}.`,
    'no-match': (card, top, colour) =>
      `Le ${card} ne va pas sur le ${top} quand la couleur est le ${COLOURS[colour]}.`,
  },

  why: {
    nothingToPlay: 'Il n’y avait rien à jouer.',
    smallestHand: 'C’est la plus petite main à prendre.',
    caught: 'Le Uno a été oublié.',
    jumped: 'Il avait exactement la même carte.',
    waited: 'Il n’y avait rien à gagner.',
    longestColour: 'C’est sa couleur la plus longue.',
    suspicious: 'Une main aussi fournie avait sans doute la couleur.',
    bluffChance: (chance) => `Il estimait le risque de bluff à ${percent(chance)}.`,
    atRandom: (choices) => plural(choices, 'C’était le seul coup.', 'Tiré au hasard parmi # coups.'),
    highestScore: (score, choices) =>
      choices === 1
        ? 'C’était le seul coup.'
        : `Noté ${signed(score)}, c’était le meilleur de ${number(choices)} coups.`,
    highestRating: (choices) => `C’est le coup le mieux noté sur ${number(choices)}.`,
  },
}
