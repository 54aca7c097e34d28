import { number, percent } from '@core/messages/fr/formats'
import type * as english from '../en/coach'
import { A_RANK, cards, chips, cardCount, roughly, hand, wagerName } from './terms'

export const coach: typeof english.coach = {
  drawNudge: {
    pat: (value) => `Vous avez ${hand(value)}. Une nouvelle carte a-t-elle des chances de faire mieux\u00a0?`,
    chase: (value) => `Vous n’avez qu’${hand(value)}, mais vous êtes à une carte d’un gros jeu.`,
    build: (value) => `Vous avez ${hand(value)}. Quelles cartes n’y apportent rien\u00a0?`,
    high: (value) =>
      `Vous n’avez qu’${hand(value)}. Avec quelles cartes aimeriez-vous faire une paire\u00a0?`,
    story: (value) =>
      `Vous avez ${hand(value)}. Que penseraient les autres si vous vous déclariez servi\u00a0?`,
  },
  drawReason: (count, aim, ways, total, improves) =>
    `Le mieux est de changer ${cardCount(count)}. Cela donne ${A_RANK[aim]} ${number(ways)} fois sur ${number(total)} et, au total, une combinaison supérieure à la vôtre dans ${percent(improves, 1)} des cas.`,
  patReason: 'Aucun échange n’a assez de chances d’améliorer votre combinaison pour valoir la peine.',
  snowReason:
    'En gardant tout, vous renoncez à améliorer, mais vous représentez une quinte ou mieux\u00a0: une mise après l’échange sera difficile à suivre.',
  disguise: 'La carte gardée en plus masque votre jeu.',
  looksStronger: (kept) =>
    `Garder ${cards(kept)} demande moins de cartes, ce qui rend votre main plus menaçante et moins lisible.`,
  drawAnswer: (kept, thrown) =>
    thrown.length === 0 ? 'Gardez vos cinq cartes.' : `Gardez ${cards(kept)} et changez ${cards(thrown)}.`,
  drawName: (thrown) => (thrown.length === 0 ? 'Tout garder' : `Changer ${cards(thrown)}`),
  bestDraw: 'C’était le meilleur des 31 échanges possibles.',
  betterDraw: (kept, rank, best, played) =>
    `Garder ${cards(kept)} donne au moins ${A_RANK[rank]} dans ${percent(best, 1)} des cas, contre ${percent(played, 1)} avec votre échange.`,
  closeDraw: 'Face à ces adversaires, cela ne change pourtant pas grand-chose.',
  higherCards: (kept) =>
    `Garder ${cards(kept)} vous laisse des cartes plus hautes, qui gagnent plus souvent.`,

  priceNudge: (value, price) =>
    `Vous avez ${hand(value)}, et rester coûte ${chips(price)}. À quelle fréquence faut-il gagner pour que ce soit rentable\u00a0?`,
  freeNudge: (value) =>
    `Vous avez ${hand(value)}, et rester ne coûte rien. Une main plus faible suivrait-elle si vous misiez davantage\u00a0?`,
  potOdds: (price, pot) =>
    `Payer ${number(price)} porte le pot à ${number(pot)}\u00a0: la cote du pot exige de gagner dans ${percent(price / pot)} des cas.`,
  outlook: {
    now: (chance) =>
      `Vu le jeu jusqu’ici, vous avez ${roughly(chance)} de chances de tenir la meilleure main.`,
    atTheEnd: (chance) =>
      `Si tout le monde restait, vous auriez ${roughly(chance)} de chances de finir avec la meilleure main.`,
  },
  paying: {
    'priced-in': 'C’est assez pour rester.',
    'bluff-catcher':
      'Votre main est un bluff-catcher\u00a0: elle ne bat guère que des bluffs, et il y en a assez.',
    'more-to-win': 'Mais les autres devront encore payer ou se coucher, ce qui compense la différence.',
    'priced-out': 'Ce n’est pas assez.',
    'more-to-pay': 'Mais d’autres mises vont suivre, et cette main paiera souvent pour finir deuxième.',
    'may-be-raised': 'Mais une relance derrière vous pourrait faire monter le prix.',
    marginal: 'L’écart est faible\u00a0: ce choix pèse peu.',
  },
  raising: {
    value: (ahead) =>
      `C’est une main à valoriser\u00a0: même si quelqu’un reste, vous êtes devant dans ${roughly(ahead)} des cas.`,
    bluff: (_, folds) =>
      `C’est le moment de bluffer\u00a0: vous gagnerez rarement si l’on vous suit, mais tout le monde se couche dans ${roughly(folds)} des cas.`,
    'semi-bluff': (_, folds) =>
      `C’est le moment d’un semi-bluff\u00a0: tout le monde se couche dans ${roughly(folds)} des cas, et sinon il vous reste l’échange.`,
    pressure: (ahead, folds) =>
      `La pression gagne de deux façons\u00a0: tout le monde se couche dans ${roughly(folds)} des cas, et sinon vous restez devant dans ${roughly(ahead)} des cas.`,
    crowd: () =>
      'C’est plus que votre part à autant de joueurs\u00a0: chaque jeton que les autres ajoutent vous rapporte.',
    build: () => 'Miser plus mettra rarement fin au coup, mais oblige chacun à payer pour rester.',
  },
  checking: {
    check: 'Une mise de plus serait surtout suivie par de meilleures mains, et rester ne coûte rien.',
    trap: 'Vous battriez la plupart des mains qui suivent, mais temporiser cache votre jeu et laisse les autres miser.',
    free: 'Rester ne coûte rien.',
  },
  likely: 'Main probable',
  kinds: [
    'Pas de paire',
    'Paire jusqu’aux dix',
    'Paire, valets à as',
    'Double paire',
    'Brelan',
    'Quinte ou mieux',
  ],
  worths: 'Jetons à espérer désormais',
  solvedShare: (share) => `Expert\u00a0: ${percent(share)} des cas`,
  asSolved: 'Les meilleurs coups se valent à peu près, et c’est celui que préfère Expert.',
  exploit: 'Expert joue rarement ainsi, mais face à ces adversaires c’est ce qui rapporte le plus.',
  oftenSolved: (share) => `C’est un bon coup\u00a0: Expert le joue dans ${percent(share)} des cas.`,
  moreToBeHad: 'Face à ces adversaires-là, il y avait pourtant mieux à faire.',
  wagerAnswer: (action) => `Le bon coup\u00a0: ${wagerName(action).toLowerCase()}.`,
  betterWager: (action) => `Il valait mieux ${wagerName(action).toLowerCase()}.`,
  wellJudged: 'Bien vu.',
  close: 'Trop serré pour trancher\u00a0: les deux coups se valent.',
}
