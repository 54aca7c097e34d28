import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Vous êtes le serpent vert. En partie, les deux avancent ensemble sans s’arrêter, mais ici ils attendent. Allez à gauche, vers le fruit.',
          'Le fruit est droit devant, sur la gauche.',
        ],
        [
          'En mangeant, vous êtes devenu le plus long. Tournez vers le haut, vers l’adversaire.',
          'L’adversaire est au-dessus de vous. Tournez vers le haut.',
        ],
      ],
      end: 'Le premier qui heurte un mur, son corps ou l’autre perd la manche.',
    },
    {
      steps: [
        [
          'L’adversaire vous barre la route. Tournez.',
          'Tout droit, vous heurteriez son corps et perdriez la manche.',
        ],
      ],
      end: 'Restez en vie, et privez l’adversaire de place. Un ami peut le diriger avec Z, Q, S et D, ou W, A, S et D en QWERTY.',
    },
  ],
  'head-on': [
    {
      steps: [
        [
          'Quand deux têtes se rencontrent, le plus court meurt. Vous mesurez cinq cases, et l’adversaire trois\u00a0: foncez sur lui.',
          'Vous êtes le plus long\u00a0: inutile de céder le passage.',
        ],
      ],
      end: 'Le plus long a la priorité.',
    },
    {
      steps: [
        [
          'Cette fois vous êtes le plus court, et vous êtes tous deux à un pas du fruit.',
          'Si vous le prenez tous les deux, vos têtes se rencontrent, et vous perdez. Tournez.',
        ],
      ],
      end: 'Tant que vous êtes le plus court, évitez toute case que l’autre tête peut atteindre.',
    },
  ],
  room: [
    {
      steps: [
        [
          'Le fruit est à gauche, entre votre corps et celui de l’adversaire. De quel côté y a-t-il de la place\u00a0?',
          'À gauche il y a six cases, et aucun des deux serpents ne sera parti à temps.',
        ],
        [
          'Le plus long est tout près. Évitez toute case que sa tête peut atteindre.',
          'En haut, c’est son corps, et tout droit vos têtes pourraient se rencontrer. Descendez.',
        ],
      ],
      end: 'Celui qui a le plus de place peut attendre que l’autre en manque.',
    },
  ],
  'cutting-off': [
    {
      steps: [
        [
          'L’adversaire longe le mur, et vous êtes devant. Fermez son couloir maintenant.',
          'Tournez vers le haut, en travers de son couloir, pendant que votre corps couvre son flanc.',
        ],
        [
          'Il n’a plus d’issue. Éloignez-vous, et laissez-le s’écraser.',
          'Le mur est devant. Tournez à droite, vers l’espace libre.',
        ],
      ],
      end: 'Un mur fait la moitié du travail. N’en longez donc pas un avec l’adversaire à côté de vous.',
    },
  ],
}
