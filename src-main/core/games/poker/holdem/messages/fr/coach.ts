import { number, percent, plural } from '@core/messages/fr/formats'
import { coach as draw } from '../../../messages/fr/coach'
import { roughly } from '../../../messages/fr/terms'
import type * as english from '../en/coach'

export const coach: typeof english.coach = {
  nudges: {
    opening:
      'Personne n’a relancé. Que valent vos deux cartes, et combien de joueurs doivent encore parler\u00a0?',
    price: (price, pot) =>
      `Il en coûte ${number(price)} pour jouer un pot de ${number(pot)}. À quelle fréquence faut-il gagner pour que cela paie\u00a0?`,
    free: 'Personne n’a misé. Êtes-vous devant les mains encore en jeu\u00a0?',
  },
  chance: (chance, rivals) =>
    `Face aux mains probables de ${plural(rivals, 'votre adversaire', 'vos # adversaires')}, vos chances\u00a0: ${roughly(chance)}.`,

  opens: (behind, share) =>
    `Avec encore ${plural(behind, '# joueur', '# joueurs')} à parler, Expert relance ${percent(share)} des mains, et celle-ci en fait partie.`,
  staysOut: (behind, share) =>
    `Avec encore ${plural(behind, '# joueur', '# joueurs')} à parler, Expert joue ${percent(share)} des mains, et peut se passer de celle-ci.`,
  completes:
    'Vous avez déjà mis la moitié de la blinde\u00a0: voir le flop coûte peu, et relancer ne rapporte guère plus.',
  freeCheck: 'Checker est gratuit.',
  potOdds: draw.potOdds,
  paying: {
    pricedIn: draw.paying['priced-in'],
    bluffCatcher: draw.paying['bluff-catcher'],
    moreToWin:
      'Mais si la bonne carte tombe, il y aura plus à gagner, et cette cote implicite compense la différence.',
    pricedOut: draw.paying['priced-out'],
    moreToPay: draw.paying['more-to-pay'],
  },
  raising: {
    value: draw.raising.value,
    bluff: draw.raising.bluff,
    semiBluff: (folds) =>
      `C’est le moment d’un semi-bluff\u00a0: tout le monde se couche dans ${roughly(folds)} des cas, et sinon il vous reste votre tirage.`,
    pressure: draw.raising.pressure,
    ahead: 'C’est plus que votre part\u00a0: faites payer les autres pour continuer.',
    steal: 'Vous n’êtes pas favori, mais une relance peut gagner le pot tout de suite.',
  },
  holdingBack: {
    ...draw.holdingBack,
    tooThin:
      'La plupart des mains qui continuent sont moins bonnes, mais miser ou relancer vous expose à une relance, et cela coûte plus que cela ne rapporte.',
    eitherAhead: 'Miser pour la valeur vaut à peu près autant, mais checker ne dit rien de votre main.',
    eitherBehind: (ahead) =>
      `Miser vaut à peu près autant, mais si quelqu’un reste, vous n’êtes devant que dans ${roughly(ahead)} des cas.`,
  },
  sizing: {
    winsMore: 'Vous êtes devant les mains qui suivent, et le plus gros montant leur prend davantage.',
    keepsIn: (own, other) =>
      `Le plus petit montant garde les mains moins bonnes\u00a0: tout le monde se couche dans ${percent(own)} des cas, contre ${percent(other)}.`,
    risksLess: 'Vous n’êtes pas devant les mains qui suivent, et le plus petit montant risque moins.',
    foldsMore: (own, other) =>
      `Le plus gros montant fait coucher plus de mains\u00a0: tout le monde se couche dans ${percent(own)} des cas, contre ${percent(other)}.`,
  },
  asGoodSize: 'Votre montant vaut à peu près celui du coach.',
  worthMore: draw.worthMore,
  aboutEqual: draw.aboutEqual,
  betterWager: draw.betterWager,
  notCounted: draw.notCounted,
  asSolved: draw.asSolved,
  exploit: draw.exploit,

  worths: draw.worths,
  solvedShare: draw.solvedShare,
  likely: 'Mains probables',
  likelyGrid: 'Mains de départ\u00a0: plus la couleur est forte, plus elles sont probables',
  kinds: {
    highPair: 'Paire de dix ou mieux',
    lowPair: 'Paire plus petite',
    highCards: 'Deux cartes hautes',
    ace: 'As et petite carte',
    suited: 'Autres cartes assorties',
    offsuit: 'Autres cartes dépareillées',
    strong: 'Double paire ou mieux',
    topPair: 'Top paire ou overpaire',
    weakPair: 'Paire plus faible',
    draw: 'Tirage',
    nothing: 'Ni paire ni tirage',
  },
  opening: 'Les mains d’Expert à cette place',
  openingGrid: 'Mains de départ\u00a0: Expert joue celles en couleur',
  wagers: { fold: 'Se coucher', call: 'Suivre', raise: 'Relancer' },
}
