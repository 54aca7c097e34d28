import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Les cinq meilleures cartes gagnent les jetons du milieu, le pot, qu’ouvrent deux mises forcées\u00a0: les blindes. Vous avez une paire de rois. Suivez, pour égaler la mise adverse et rester en jeu.',
          'Pour l’instant, suivez seulement\u00a0: appuyez sur C, ou cliquez sur Suivre.',
        ],
        [
          'Vous pouvez changer des cartes, une fois. Gardez les rois\u00a0: marquez les trois autres d’un clic ou avec 3, 4 et 5, puis Entrée.',
          'Marquez le 9, le 6 et le 2, et rien d’autre.',
        ],
        [
          'Un troisième roi\u00a0! L’adversaire a checké\u00a0: il ne mise rien. Misez, pour qu’il paie s’il veut voir vos cartes.',
          'Trois rois gagnent presque toujours. Faites grossir le pot\u00a0: appuyez sur R, ou cliquez sur Miser.',
        ],
      ],
      end: 'Un brelan bat une double paire\u00a0: le pot est à vous.',
    },
    {
      steps: [
        [
          'Une nouvelle main, sans paire et avec de petites cartes, et l’adversaire a relancé. Couchez-vous\u00a0: vous ne perdez que ce que vous avez mis.',
          'Cette main gagnera rarement\u00a0: ne payez pas plus. Appuyez sur F, ou cliquez sur Se coucher.',
        ],
      ],
      end: 'Misez vos bonnes mains, jetez les mauvaises. Qui finit la partie avec le plus de jetons gagne. F1 montre toutes les mains dans l’ordre.',
    },
  ],
  showdown: [
    {
      steps: [
        [
          'Ici personne ne mise\u00a0: on change des cartes une fois, puis on montre tout. Marquez les trois cartes à côté de vos as, puis Entrée.',
          'Gardez la paire. Marquez le 9, le 6 et le 2, d’un clic ou avec 3, 4 et 5.',
        ],
      ],
      end: 'Vous prenez un jeton à chaque main que vous battez, et en payez un à chacune qui vous bat. Ici, une victoire et une défaite.',
    },
  ],
  hands: [
    {
      steps: [
        [
          'Cinq valeurs qui se suivent font une quinte. Gardez tout\u00a0: ne marquez rien, et appuyez sur Entrée.',
          'Changer une seule carte casse la quinte.',
        ],
      ],
      end: 'La quinte bat le brelan, qui bat la double paire, qui bat la paire.',
    },
    {
      steps: [
        [
          'Cinq cartes de la même enseigne font une couleur. Vous en avez quatre\u00a0: changez l’intruse.',
          'Gardez les quatre cœurs, et ne changez que le pique.',
        ],
      ],
      end: 'La couleur bat la quinte.',
    },
    {
      steps: [
        [
          'Trois cartes d’une valeur et deux d’une autre font un full. Changez une carte pour le tenter.',
          'Gardez les deux paires, et ne changez que le 9.',
        ],
      ],
      end: 'Le full bat la couleur. Seuls le carré et la quinte flush sont plus forts.',
    },
  ],
  drawing: [
    {
      steps: [
        [
          'Vous avez une paire et un as. Changez les cartes qui donnent le plus de chances d’un brelan ou mieux.',
          'Chaque carte gardée à côté de la paire est une chance de moins de toucher un 8. Changez-en trois.',
        ],
      ],
      end: 'Avec trois nouvelles cartes, une paire devient un brelan ou mieux environ une fois sur huit.',
    },
    {
      steps: [
        [
          'Vous pouvez tenter la quinte de deux façons. Prenez celle que le plus de cartes complètent.',
          'Avec 9 8 7 6, un 5 ou un 10 suffit. Avec V 9 8 7, seulement un 10.',
        ],
      ],
      end: 'Ouverte aux deux bouts, huit cartes la complètent. Avec un trou au milieu, seulement quatre.',
    },
    {
      steps: [
        [
          'Trois sept. Qu’est-ce qui donne le plus de chances d’un full ou d’un carré\u00a0?',
          'Changez les deux autres cartes. Garder le roi réduit vos chances.',
        ],
      ],
      end: 'Cela arrive environ une fois sur dix. Sinon, le brelan reste une main forte.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Quatre cœurs deviennent une couleur environ une fois sur cinq. Rester coûte 2, pour un pot qui fera 16. Cela en vaut-il la peine\u00a0?',
          'Vous payez un huitième du pot, et la couleur vient plus souvent que cela. C’est trop peu pour relancer\u00a0: suivez.',
        ],
      ],
      end: 'Suivez quand votre chance dépasse votre part du pot.',
    },
    {
      steps: [
        [
          'Seul un 6 en fait une quinte\u00a0: une fois sur douze. Rester coûte 2, pour un pot qui fera 8.',
          'Vous paieriez un quart du pot pour une chance sur douze.',
        ],
      ],
      end: 'Les mêmes 2 jetons, pour un pot plus petit et une chance plus faible. On se couche.',
    },
  ],
  bluffing: [
    {
      steps: [
        [
          'Vous avez raté votre couleur. L’adversaire a changé trois cartes, et a checké. Comment gagner quand même\u00a0?',
          'Si l’on montre les cartes, hauteur neuf perd. Seule une mise peut faire coucher une meilleure main.',
        ],
      ],
      end: 'Vous avez risqué 4 pour gagner 8\u00a0: ce bluff rapporte s’il réussit plus d’une fois sur trois.',
    },
    {
      steps: [
        [
          'Encore raté. Mais cette fois l’adversaire n’a rien changé, et il a misé.',
          'Qui garde cinq cartes et mise a le plus souvent une quinte ou mieux, et ne la jettera pas.',
        ],
      ],
      end: 'Bluffez contre la faiblesse, avec des mains qui ne gagnent pas autrement, et pas à chaque fois.',
    },
  ],
}
