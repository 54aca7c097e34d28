import { number, percent, plural, signed } from '@core/messages/fr/formats'
import { words as draw } from '../../../messages/fr'
import { cards, chips, roughly } from '../../../messages/fr/terms'
import type * as english from '../en'

export const words: typeof english.words = {
  name: 'Texas hold’em',
  shortName: 'Hold’em',
  tagline: 'Deux cartes chacun, cinq pour tous, et pas de limite.',
  intro: [
    'Formez les cinq meilleures cartes avec vos deux cartes et les cinq du tableau, ou misez pour faire renoncer les autres.',
    'F pour se coucher, C pour checker ou suivre, R pour miser ou relancer. Tapez d’abord un montant, ou prenez le pot avec P.',
  ],
  rules: [
    'Chacun reçoit deux cartes. Cinq autres sont retournées pour tous : trois au flop, une au turn et une à la river. Un tour d’enchères précède chaque étape, et un autre suit la dernière. Les cinq meilleures cartes gagnent.',
    'Les mains sont montrées de la plus forte à la plus faible. À combinaison égale, les cartes les plus hautes gagnent, et les enseignes ne comptent jamais.',
    'Les deux joueurs après le bouton posent des blindes de 5 et 10. Une mise vaut au moins la grosse blinde, une relance au moins autant que la précédente, et vous pouvez toujours tout miser. Un joueur à tapis ne peut gagner de chaque adversaire que ce qu’il a lui-même misé.',
  ],
  ruleBook: {
    tournament: 'En tournoi, les blindes montent jusqu’à ce qu’un joueur ait tous les jetons.',
    cash: 'En cash game, les blindes sont fixes, et entre deux mains vous pouvez recaver, faire une pause ou partir. Après une main manquée, vous attendez la grosse blinde ou vous la posez.',
  },
  options: {
    mode: { label: 'Mode', values: { tournament: 'Tournoi', cash: 'Cash game' } },
    stack: draw.options.stack,
    blinds: { label: 'Hausse des blindes', values: draw.options.blinds.values },
    ante: { label: 'Ante', values: { none: 'Aucune', everyone: 'Tous', 'big-blind': 'Grosse blinde' } },
    hands: draw.options.hands,
    fresh: { label: 'Tapis remis à neuf à chaque main' },
    late: { label: 'Retardataires' },
  },
  computers: {
    novice: { name: draw.computers.novice.name, style: 'Suit trop souvent et relance rarement.' },
    steady: { name: draw.computers.steady.name, style: 'Joue peu de mains et mise avec les bonnes.' },
    expert: draw.computers.expert,
  },
  score: draw.score,
  turnsLabel: draw.turnsLabel,
  review: draw.review,
  noLimit: 'Sans limite',
  badLate: 'Seul un cash game commencé à deux au moins accepte des retardataires.',
  playedHelp: 'Mains où vous avez suivi ou relancé avant le flop',

  table: {
    board: 'Le tableau',
    ante: (amount) => `Ante ${number(amount)}`,
    risesIn: (hands) => plural(hands, 'Hausse imminente', 'Hausse dans # mains'),
    faceDown: 'Deux cartes, face cachée',
    chance: (share) => `${percent(share, 1)} du pot`,
    othersMucked: 'Les autres mains, battues, ont été jetées.',
  },
  status: { mucked: 'Jetée', sittingOut: 'En pause', waits: 'En attente', gone: 'A quitté' },
  controls: {
    sizes: ['Min.', '½ pot', 'Pot', 'Tapis'],
    size: 'Minimum, moitié du pot, pot, tapis',
    amount: 'Montant',
    adjust: 'Une grosse blinde de plus ou de moins',
    raise: 'Relancer…',
    bet: 'Miser…',
    allIn: (amount) => `Tapis pour ${number(amount)}`,
    confirmAllIn: 'Faire tapis ?',
    confirm: 'Miser le montant, confirmer ou continuer',
    cancel: 'Annuler',
    checkOrFold: 'Check/passe',
    hurry: 'Accélérer',
    endGame: 'Finir la partie',
    watch: 'Regarder',
    finish: 'Terminer',
    seat: 'Siège…',
    seats: 'Jetons et sièges',
    buyIn: 'Recaver',
    asides: {
      show: 'Montrer',
      'top-up': 'Compléter',
      'sit-out': 'Faire une pause',
      'sit-in': 'Revenir',
      post: 'Poser la blinde',
      join: 'S’asseoir',
      leave: 'Partir',
    },
  },
  rejections: {
    'too-small': (least) => `C’est trop peu : le minimum est de ${number(least)}.`,
    'too-large': (most) => `C’est plus que votre tapis : le maximum est de ${number(most)}.`,
    'not-reopened':
      'Ce tapis valait moins qu’une relance complète : vous ne pouvez que suivre ou vous coucher.',
  },
  streets: { preflop: 'Avant le flop', flop: 'Flop', turn: 'Turn', river: 'River' },
  turnedUp: (street, turned) => `${street} : ${cards(turned)}.`,
  holding: (hand) => `Vous avez : ${hand.map(draw.cardName).join(' et ').toLowerCase()}.`,
  you: {
    show: (hand) => `Vous montrez ${cards(hand)}.`,
    muck: () => 'Vous jetez votre main.',
    'knocked-out': (place) => `Vous sortez, à la place ${number(place)}.`,
    'top-up': (amount) => `Vous achetez ${chips(amount)}.`,
    'sit-out': () => 'Vous faites une pause.',
    'sit-in': () => 'Vous êtes de retour.',
    post: () => 'Vous poserez la grosse blinde.',
    join: (amount) => `Vous vous asseyez et achetez ${chips(amount)}.`,
    leave: (net) => `Vous quittez la table (${signed(net)}).`,
  },
  they: {
    show: (hand, name) => `${name} montre ${cards(hand)}.`,
    muck: (name) => `${name} jette sa main.`,
    'knocked-out': (place, name) => `${name} sort, à la place ${number(place)}.`,
    'top-up': (amount, name) => `${name} achète ${chips(amount)}.`,
    'sit-out': (_, name) => `${name} fait une pause.`,
    'sit-in': (_, name) => `${name} est de retour.`,
    post: (_, name) => `${name} posera la grosse blinde.`,
    join: (amount, name) => `${name} s’assoit et achète ${chips(amount)}.`,
    leave: (net, name) => `${name} quitte la table (${signed(net)}).`,
  },

  why: {
    byPrice:
      'Cette situation n’est pas résolue : il se fie à ses chances contre les mains probables, et au prix.',
    novice: {
      fold: 'Même lui n’y croit pas à ce prix.',
      call: 'Il veut voir la suite.',
      raise: 'Pour une fois, il est sûr de sa main.',
    },
  },
  coach: {
    nudges: {
      opening:
        'Personne n’a relancé. Que valent vos deux cartes, et combien de joueurs doivent encore parler ?',
      price: (price, pot) =>
        `Il en coûte ${number(price)} pour jouer un pot de ${number(pot)}. À quelle fréquence faut-il gagner pour que cela paie ?`,
      free: 'Personne n’a misé. Êtes-vous devant les mains encore en jeu ?',
    },
    start: (top) =>
      `Vos cartes sont parmi les ${percent(Math.max(0.01, top))} de meilleures mains de départ.`,
    chance: (chance, rivals) =>
      `Face aux mains probables de ${plural(rivals, 'votre adversaire', 'vos # adversaires')}, vos chances : ${roughly(chance)}.`,
    motives: {
      open: ({ share }) => `Ici, la théorie relance avec les meilleurs ${percent(share)}.`,
      push: ({ share }) =>
        `Avec des tapis si courts, la théorie les engage en entier avec les meilleurs ${percent(share)}.`,
      cheap: () => 'La théorie ne relancerait pas ici, mais rester ne coûte guère.',
      'weak-start': ({ share }) => `Ici, la théorie n’ouvre que les meilleurs ${percent(share)}.`,
      value: () => 'Vous êtes nettement devant : faites payer les mains moins bonnes.',
      check: () => 'C’est trop peu pour miser, et checker est gratuit.',
      price: ({ needed }) => `Pour suivre, il faut ${percent(needed)}.`,
      thin: ({ needed }) => `Pour suivre, il faut ${percent(needed)}, et davantage avec des mises à venir.`,
      'too-dear': ({ needed }) => `Pour suivre, il faudrait ${percent(needed)}.`,
    },
    otherSize: 'La théorie choisirait un autre montant.',
    odds: 'Cote du pot',
    yourChance: 'Vos chances',
    needed: 'Requis pour suivre',
  },

  phh: {
    inHand: (id, cause) => `Main ${id} : ${cause}`,
    inAction: (place, action, cause) => `action ${place}, « ${action} » : ${cause}`,
    empty: 'Ce fichier ne contient aucune main.',
    badToml: (line) => `la ligne ${line} n’est pas du TOML valide, ou le fichier y est tronqué.`,
    badField: (name) => `« ${name} » manque, ou a une valeur impossible.`,
    otherVariant: (name) => `il s’agit de ${name}, et Parlour ne lit que le Texas hold’em sans limite (NT).`,
    playerCount: (count) => `une table accueille de 2 à 9 joueurs, et elle en a ${count}.`,
    onePerPlayer: (name, count) => `« ${name} » demande une entrée pour chacun des ${count} joueurs.`,
    tooFine: 'un montant a plus de quatre décimales.',
    badAction: 'ce n’est pas une action de hold’em entre ces joueurs.',
    notNow: 'c’est impossible à ce stade de la main.',
    outOfTurn: (player) => `c’est à ${player} de parler.`,
    cardCount: (count) => `il faut ici ${plural(count, '# carte', '# cartes')}.`,
    cardTwice: (card) => `${card} est distribuée deux fois.`,
    otherCards: 'ce ne sont pas les cartes distribuées.',
    raiseRange: (least, most) => `le total doit aller de ${number(least, 4)} à ${number(most, 4)}.`,
    noRaise: 'ce joueur ne peut que suivre ou se coucher.',
    unfinished: 'ses actions s’arrêtent avant la fin.',
    unknownCards: 'elle arrive à un abattage où aucune carte n’est connue.',
  },
}
