import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Vous recevez deux cartes, et la meilleure main gagne le pot, qu’ouvrent deux mises forcées\u00a0: les blindes. As et roi sont un bon départ\u00a0: relancez, avec R.',
          'Relancez, à 100 au plus. De bonnes cartes veulent un pot plus gros, mais gardez des jetons pour la suite.',
        ],
        [
          'Trois cartes communes sont retournées\u00a0: le flop. Son roi fait paire avec le vôtre, et l’adversaire a checké. Misez.',
          'Vous avez la plus haute paire\u00a0: misez, 200 au plus. Appuyez sur R, ou cliquez sur Miser.',
        ],
        [
          'La quatrième carte commune est le turn. Si personne n’a misé, rien ne vous y oblige\u00a0: checkez, avec C.',
          'Miser serait bien aussi, mais essayez de checker\u00a0: appuyez sur C.',
        ],
        [
          'La dernière carte est la river, et l’adversaire mise. Suivez, pour égaler sa mise et voir qui gagne.',
          'Vos rois sont trop bons pour vous coucher, et suivre suffit. Appuyez sur C.',
        ],
      ],
      end: 'Chacun prend les cinq meilleures de ses sept cartes. Vos rois battent les valets.',
    },
    {
      steps: [
        [
          'Une nouvelle main\u00a0: un 7 et un 2 dépareillés, et l’adversaire a relancé. Couchez-vous, avec F.',
          'Ce sont à peu près les deux pires cartes. Vous coucher ne coûte que les 10 que vous deviez poser.',
        ],
      ],
      end: 'Jouez vos bonnes mains, jetez les mauvaises. Qui finit la partie avec le plus de jetons gagne. F1 montre toutes les mains dans l’ordre.',
    },
  ],
  'best-five': [
    {
      steps: [
        [
          'Vous pouvez utiliser vos deux cartes, une seule, ou aucune. Trouvez vos cinq meilleures, et répondez à cette mise comme elles le méritent.',
          'Votre roi et les quatre cœurs du tableau font une couleur que rien ne bat. Relancez.',
        ],
      ],
      end: 'Une seule de vos cartes a suffi. La couleur bat la double paire.',
    },
    {
      steps: [
        [
          'Vos cartes sont faibles, et l’adversaire mise. Regardez le tableau avant de répondre.',
          'Le tableau est une quinte que personne ne peut battre. Il suffit de suivre pour avoir la moitié du pot.',
        ],
      ],
      end: 'Vous jouez tous les deux le tableau\u00a0: le pot est partagé.',
    },
    {
      steps: [
        [
          'Vous avez une paire d’as, avec un roi à côté. Misez, pour faire payer un as plus faible.',
          'À paires égales, la carte suivante décide, et la vôtre est la meilleure. Misez, 200 au plus.',
        ],
      ],
      end: 'Des as de chaque côté, et votre roi décide. Cette carte s’appelle le kicker.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Il reste neuf cœurs pour faire votre couleur\u00a0: environ une chance sur cinq. Suivre coûte 20, pour un pot qui fera 140.',
          'Vous payez un septième du pot pour une chance sur cinq. Le prix est bon\u00a0: suivez simplement.',
        ],
      ],
      end: 'Pas de cœur cette fois, mais suivre était juste\u00a0: à la longue, cela rapporte des jetons.',
    },
    {
      steps: [
        [
          'Les mêmes cartes, mais suivre coûte maintenant 100, pour un pot qui fera 300.',
          'Vous paieriez un tiers du pot pour une chance sur cinq.',
        ],
      ],
      end: 'Comparez votre chance à votre part du pot. C’est la taille de la mise qui décide.',
    },
  ],
  position: [
    {
      steps: [
        [
          'Vous avez un as et un 8, et parlez en premier à six. Cinq joueurs restent derrière vous.',
          'Environ une fois sur trois, l’un d’eux a un meilleur as, ou une paire de 8 ou mieux. Couchez-vous.',
        ],
      ],
      end: 'En début de parole, ne jouez que des mains fortes.',
    },
    {
      steps: [
        [
          'Les mêmes cartes au bouton, et trois joueurs se sont couchés. Il n’en reste que deux.',
          'Une telle main n’est plus là qu’environ une fois sur sept. Relancez, à 50 au plus.',
        ],
      ],
      end: 'À partir du flop, le bouton parle en dernier. Vous avez vu l’adversaire checker avant de décider.',
    },
  ],
}
