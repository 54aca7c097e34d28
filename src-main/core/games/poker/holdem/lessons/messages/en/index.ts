import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'You get two cards of your own, and the best hand wins the pot, which starts with two forced bets: the blinds. Ace and king are a strong start, so raise: press R.',
          'Raise, to 100 at most. Strong cards want a larger pot, but keep chips for later.',
        ],
        [
          'Three shared cards are turned up: the flop. Its king pairs yours, and your rival has checked. Bet.',
          'You have the highest pair, so bet, 200 at most. Press R, or click Bet.',
        ],
        [
          'The fourth shared card is the turn. You never have to bet when nobody else has: check, with C.',
          'A bet would be fine too, but try a check: press C, or click Check.',
        ],
        [
          'The last card is the river, and your rival bets. Call, to match the bet and see who wins.',
          'Your kings are too good to fold, and a call is enough. Press C.',
        ],
      ],
      end: 'Each takes the best five of their seven cards. Your kings beat the jacks.',
    },
    {
      steps: [
        [
          'A new hand: a 7 and a 2 of different suits, and your rival has raised. Fold, with F.',
          'These are about the worst two cards. Folding costs only the 10 that you had to put in.',
        ],
      ],
      end: 'Play your good hands, and fold your bad ones. Whoever ends the match with the most chips wins. F1 shows all the hands in order.',
    },
  ],
  'best-five': [
    {
      steps: [
        [
          'You may use two of your cards, one, or none. Find your best five, and answer this bet as they deserve.',
          'Your king and the four hearts on the board are a flush that nothing can beat. Raise.',
        ],
      ],
      end: 'One card of your own was enough. A flush beats two pair.',
    },
    {
      steps: [
        [
          'Your own cards are poor, and your rival bets. Look at the board before you answer.',
          'The board is a straight that nobody can beat. A call is all that you need for half of the pot.',
        ],
      ],
      end: 'You both played the board, so the pot is split.',
    },
    {
      steps: [
        [
          'You have a pair of aces, with a king beside it. Bet, so that a weaker ace pays.',
          'With equal pairs the next card decides, and yours is the best. Bet, 200 at most.',
        ],
      ],
      end: 'Aces each, and your king decides it. That card is called the kicker.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Nine hearts are left to make your flush: about one chance in five. Calling costs 20, for a pot that will hold 140.',
          'You pay a seventh of the pot for one chance in five. The price is good, so just call.',
        ],
      ],
      end: 'No heart this time, but the call was right: over many hands, it wins chips.',
    },
    {
      steps: [
        [
          'The same cards, but now calling costs 100, for a pot that will hold 300.',
          'You would pay a third of the pot for one chance in five.',
        ],
      ],
      end: 'Compare your chance with your share of the pot. The size of the bet decides.',
    },
  ],
  position: [
    {
      steps: [
        [
          'You have an ace and an 8, and are first of six to act. Five players are still to come.',
          'About one time in three, one of them has a better ace, or a pair of 8s or higher. Fold.',
        ],
      ],
      end: 'In an early seat, play only strong hands.',
    },
    {
      steps: [
        [
          'The same cards on the button, and three have folded. Only two players are left.',
          'Now such a hand is out only about one time in seven. Raise, to 50 at most.',
        ],
      ],
      end: 'From the flop on, the button acts last. You have seen your rival check before you decide.',
    },
  ],
}
