import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'The best five cards win the chips in the middle, the pot, which starts with two forced bets: the blinds. You have a pair of kings. Call, to match your rival’s bet and stay in.',
          'For now just call: press C, or click Call.',
        ],
        [
          'You may change cards once. Keep the kings: mark the other three by a click or with 3, 4 and 5, then press Enter.',
          'Mark the 9, the 6 and the 2, and nothing else.',
        ],
        [
          'A third king! Your rival has checked, which is to bet nothing. Bet, so that seeing your cards has a price.',
          'Three kings will nearly always win. Make the pot larger: press R, or click Bet.',
        ],
      ],
      end: 'Three of a kind beats two pair, so the pot is yours.',
    },
    {
      steps: [
        [
          'A new hand, with no pair and low cards, and your rival has raised. Fold, and give up only what you have put in.',
          'This hand will seldom win, so do not pay more for it. Press F, or click Fold.',
        ],
      ],
      end: 'Bet your good hands, and fold your bad ones. Whoever ends the match with the most chips wins. F1 shows all the hands in order.',
    },
  ],
  showdown: [
    {
      steps: [
        [
          'Here nobody bets: you change cards once, and all hands are shown. Mark the three beside your aces, then press Enter.',
          'Keep the pair. Mark the 9, the 6 and the 2, by a click or with 3, 4 and 5.',
        ],
      ],
      end: 'You take a chip from each hand that you beat, and pay one to each that beats you. Here you beat one and lost to one.',
    },
  ],
  hands: [
    {
      steps: [
        [
          'Five ranks in a row are a straight. Keep them all: mark nothing, and press Enter.',
          'Changing any card breaks the straight.',
        ],
      ],
      end: 'A straight beats three of a kind, which beats two pair, which beats a pair.',
    },
    {
      steps: [
        [
          'Five cards of one suit are a flush. You have four: change the odd one.',
          'Keep the four hearts, and change only the spade.',
        ],
      ],
      end: 'A flush beats a straight.',
    },
    {
      steps: [
        [
          'Three of one rank and two of another are a full house. Change one card to try for it.',
          'Keep both pairs, and change only the 9.',
        ],
      ],
      end: 'A full house beats a flush. Only four of a kind and a straight flush are higher.',
    },
  ],
  drawing: [
    {
      steps: [
        [
          'You have a pair and an ace. Change the cards that give the best chance of three of a kind or better.',
          'Every card that you keep beside the pair is one chance less of another 8. Change three.',
        ],
      ],
      end: 'With three new cards, a pair becomes three of a kind or better about one time in eight.',
    },
    {
      steps: [
        [
          'You can try for a straight in two ways. Take the one that more cards complete.',
          'With 9 8 7 6, any 5 or 10 will do. With J 9 8 7, only a 10.',
        ],
      ],
      end: 'Open at both ends, eight cards complete it. With a gap in the middle, only four.',
    },
    {
      steps: [
        [
          'Three sevens. What gives the best chance of a full house or four of a kind?',
          'Change both of the others. Keeping the king lowers your chance.',
        ],
      ],
      end: 'It comes about one time in ten. When it does not, three of a kind is still strong.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Four hearts become a flush about one time in five. Staying in costs 2, for a pot that will hold 16. Is it worth it?',
          'You pay an eighth of the pot, and get the flush more often than that. It is too seldom for a raise, so call.',
        ],
      ],
      end: 'Call when your chance is larger than your share of the pot.',
    },
    {
      steps: [
        [
          'Only a 6 makes this a straight: one time in twelve. Staying in costs 2, for a pot that will hold 8.',
          'You would pay a quarter of the pot for one chance in twelve.',
        ],
      ],
      end: 'The same 2 chips, for a smaller pot and a smaller chance. That is a fold.',
    },
  ],
  bluffing: [
    {
      steps: [
        [
          'You have missed your flush. Your rival changed three cards, and has checked. How can you still win?',
          'If the cards are shown, nine high loses. Only a bet can make a better hand fold.',
        ],
      ],
      end: 'You risked 4 to win 8, so this bluff pays if it works more than one time in three.',
    },
    {
      steps: [
        [
          'You have missed again. But this time your rival changed nothing, and has bet.',
          'Whoever keeps five cards and bets mostly has a straight or better, and will not fold it.',
        ],
      ],
      end: 'Bluff against weakness, with hands that cannot win otherwise, and not every time.',
    },
  ],
}
