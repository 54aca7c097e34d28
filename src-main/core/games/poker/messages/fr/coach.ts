import { number, percent } from '@core/messages/fr/formats'
import type * as english from '../en/coach'
import { A_RANK, cards, chips, cardCount, roughly, hand, wagerName } from './terms'

const otherDraw = (isYours: boolean): string => (isYours ? 'votre échange' : 'le deuxième meilleur échange')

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
  drawReason: (count, aim, ways, total) =>
    `Le mieux est de changer ${cardCount(count)}, ce qui donne ${A_RANK[aim]} ${number(ways)} fois sur ${number(total)}.`,
  patReason: 'Aucun échange n’a assez de chances d’améliorer votre combinaison pour valoir la peine.',
  snowReason:
    'En gardant tout, vous renoncez à améliorer, mais vous représentez une quinte ou mieux\u00a0: une mise après l’échange sera difficile à suivre.',
  looksStronger: 'Changer moins de cartes rend votre main plus menaçante et moins lisible.',
  drawAnswer: (kept, thrown) =>
    thrown.length === 0 ? 'Gardez vos cinq cartes.' : `Gardez ${cards(kept)} et changez ${cards(thrown)}.`,
  drawName: (thrown) => (thrown.length === 0 ? 'Tout garder' : `Changer ${cards(thrown)}`),
  betterDraw: (kept) => `Il valait mieux garder ${cards(kept)}.`,

  priceNudge: (value, price) =>
    `Vous avez ${hand(value)}, et rester coûte ${chips(price)}. À quelle fréquence faut-il gagner pour que ce soit rentable\u00a0?`,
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
    'more-to-win': 'Mais il y aura plus à gagner après l’échange, ce qui compense la différence.',
    'priced-out': 'Ce n’est pas assez.',
    'more-to-pay': 'Mais d’autres mises vont suivre, et cette main paiera souvent pour finir deuxième.',
    'may-be-raised': 'Mais une relance derrière vous pourrait faire monter le prix.',
    'others-to-pay': 'Mais les autres devront encore payer ou se coucher, ce qui compense la différence.',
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
    crowd:
      'C’est plus que votre part à autant de joueurs\u00a0: chaque jeton que les autres ajoutent vous rapporte.',
    'drives-out': (now, after) =>
      `Miser plus chasse de meilleures mains\u00a0: la vôtre est la meilleure en jeu dans ${roughly(after)} des cas, au lieu de ${percent(now)}.`,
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
  exploit: 'Expert ne joue pas ainsi d’habitude, mais à cette table c’est ce qui rapporte le plus.',
  wagerAnswer: (action) => `Le bon coup\u00a0: ${wagerName(action).toLowerCase()}.`,
  betterWager: (action) => `Il valait mieux ${wagerName(action).toLowerCase()}.`,
  reachesMore: (rank, best, other, isYours) =>
    `Cela donne au moins ${A_RANK[rank]} dans ${percent(best)} des cas, contre ${percent(other)} avec ${otherDraw(isYours)}.`,
  winsMore: (best, other, isYours) =>
    `Cela donne la meilleure main dans environ ${percent(best)} des cas, contre ${percent(other)} avec ${otherDraw(isYours)}.`,
  worthMore: (lead, isYours) =>
    `Vu le jeu à cette table, le meilleur coup rapporte en moyenne environ ${chips(Number(lead.toPrecision(2)))} de plus que ${isYours ? 'le vôtre' : 'le suivant'}.`,
  aboutEqual: 'Les deux meilleurs coups se valent à peu près.',
  onlyWager: 'Vous ne pouvez plus miser, et rester ne coûte rien.',
  holdingBack: {
    behind: (ahead) =>
      `Miser plus ne paie pas\u00a0: si quelqu’un reste, vous êtes devant dans ${roughly(ahead)} des cas, et trop peu de meilleures mains se couchent.`,
    noCallers: 'Miser plus ne ferait que coucher tout le monde.',
    trap: 'Vous battriez la plupart des mains qui suivent, mais temporiser cache votre jeu et laisse les autres miser.',
  },
  notCounted:
    'Une part de son avantage tient aux habitudes de cette table, que vous ne pouviez pas connaître\u00a0: elle ne vous est pas comptée.',
  betNudge: (value) =>
    `Vous avez ${hand(value)}. Si vous misiez ou relanciez, des mains pires suivraient-elles, ou des meilleures se coucheraient-elles\u00a0?`,
}
