import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'En partie, le serpent ne s’arrête jamais, mais ici il vous attend. Allez à droite\u00a0: appuyez sur la flèche, ou cliquez de ce côté de sa tête.',
          'Suivez les points, vers la droite.',
        ],
        [
          'Un mur met fin à la partie. Tournez vers le haut, vers le fruit.',
          'Le mur est droit devant, et le fruit est au-dessus de vous.',
        ],
      ],
      end: 'Chaque fruit vaut un point, et vous allonge.',
    },
    {
      steps: [
        [
          'Votre propre corps met aussi fin à la partie. Tournez du côté qui est ouvert.',
          'Devant, c’est votre corps, et à droite une impasse.',
        ],
      ],
      end: 'Mangez autant que possible. En partie, Espace met en pause.',
    },
  ],
  room: [
    {
      steps: [
        [
          'Il faut tourner, et le fruit est à gauche. Comptez d’abord la place de chaque côté.',
          'À gauche il y a six cases, et vous en mesurez seize. Vous n’en sortiriez jamais.',
        ],
      ],
      end: 'La place passe avant le fruit. Il sera encore là quand votre corps aura avancé.',
    },
    {
      steps: [
        [
          'Le fruit est dans un couloir le long du mur. Ce couloir a-t-il une sortie\u00a0?',
          'Votre propre corps ferme le couloir, et ne sera pas parti à temps.',
        ],
      ],
      end: 'Avant d’entrer quelque part, trouvez la sortie.',
    },
  ],
  tail: [
    {
      steps: [
        [
          'Tout semble fermé. Mais votre queue avance chaque fois que votre tête avance.',
          'C’est le mur. La case que votre queue quitte est sûre.',
        ],
      ],
      end: 'Vous pouvez toujours suivre votre queue.',
    },
    {
      steps: [
        [
          'Les deux côtés sont fermés. Choisissez celui qui va s’ouvrir.',
          'La droite a deux cases, et reste fermée. À gauche, votre queue va partir.',
        ],
      ],
      end: 'Quand la place manque, allez vers votre queue.',
    },
  ],
  edges: [
    {
      steps: [
        [
          'Sur ce plateau, les bords sont ouverts\u00a0: on sort par l’un et on rentre par l’autre. Prenez le plus court chemin vers le fruit.',
          'Par la droite, il y a huit pas. Par le bord gauche, quatre.',
        ],
      ],
      end: 'Un fruit lointain est parfois tout près par-derrière.',
    },
    {
      steps: [
        [
          'Le haut et le bas se rejoignent aussi. Quel chemin est le plus court\u00a0?',
          'Par le bas, cinq pas\u00a0; par le haut, trois.',
        ],
      ],
      end: 'Regardez de l’autre côté avant de traverser\u00a0: votre corps y est peut-être.',
    },
  ],
  maze: [
    {
      steps: [
        [
          'Un labyrinthe a des murs à l’intérieur, et parfois des portails. Allez à gauche, dans l’anneau.',
          'Suivez les points, jusqu’au portail à gauche.',
        ],
        [
          'Vous ressortez par son jumeau, dans la même direction. Tournez vers le bas avant le mur.',
          'Le mur est droit devant, et le fruit est en dessous de vous.',
        ],
      ],
      end: 'Atteignez l’objectif d’un labyrinthe pour ouvrir le suivant. Trois médailles vous attendent au-delà.',
    },
  ],
}
