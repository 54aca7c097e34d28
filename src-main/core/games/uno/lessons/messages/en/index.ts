import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Be the first to get rid of your cards. Play one of the same colour as the top card: click it, or use the arrows and Enter.',
          'The top card is red, and so is your 8. Play it.',
        ],
        [
          'The same number or symbol will do too, and changes the colour. Play your 3.',
          'Your green 3 goes on the red 3, so there is no need to draw.',
        ],
        [
          'Nothing of yours is green or a 9. Draw a card: press D, or click the pile.',
          'No card of yours fits, so draw.',
        ],
      ],
      end: 'That one does not fit either, so your turn is over.',
    },
    {
      steps: [
        [
          'A new hand. A skip makes the next player miss a turn, and between two players so does a reverse. Play your green skip.',
          'For now, play the green card with the crossed circle.',
        ],
        [
          'It is you again. A +2 makes the next player draw two cards and miss a turn. Play it.',
          'For now, play the green +2.',
        ],
        [
          'A black card is wild: it goes on anything, and you name the colour. Play it, and name blue.',
          'Your other cards are blue, so play the wild and name blue.',
        ],
        [
          'Before you play your last card but one, you must call Uno. Press U or click Call Uno, then play a 7.',
          'Call Uno first, and then play. If you forget in a game, you draw two cards.',
        ],
        ['Play your last card.', 'Your blue 7 fits. Play it, and you have won.'],
      ],
      end: 'You win. One card is left to meet: the black +4, a wild that makes the next player draw four.',
    },
  ],
  colours: [
    {
      steps: [
        [
          'Two of your cards fit. Play the one that leaves you most to follow with.',
          'After the red 9 you would have no red left. The green 5 leads to three more greens.',
        ],
      ],
      end: 'Steer towards the colour that you hold most of.',
    },
    {
      steps: [
        ['Play your blue 3, and watch what your rival does.', 'For now, play the blue 3.'],
        [
          'Your rival drew, and so seems to have no blue. Two of your cards fit: which keeps up the pressure?',
          'Your rival could not follow blue, but may well have yellow. Stay on blue.',
        ],
      ],
      end: 'A draw tells you what a rival lacks. Stay on that colour.',
    },
  ],
  wilds: [
    {
      steps: [
        [
          'Both your red 2 and your wild fit. Which will you need more, later?',
          'The wild will fit on any later turn, and the 2 may not. Play the 2.',
        ],
        [
          'The same choice again. Remember to call Uno.',
          'Call Uno, and play the green 7. Keep the wild for last.',
        ],
        ['You have no yellow, but it does not matter. Go out.', 'Play the wild, and name any colour.'],
      ],
      end: 'A wild as your last card always fits. Under House rules it may not be last, so there play it one turn sooner.',
    },
  ],
  attack: [
    {
      steps: [
        [
          'Your rival has one card left, and it may be red. Make sure that it is not played next.',
          'After the red 4, a red card would win. The +2 makes your rival draw two and miss the turn.',
        ],
      ],
      end: 'Keep a +2 or a skip for when someone is about to go out.',
    },
    {
      steps: [
        [
          'One card left again. With two players, a skip gives you another turn. Win without letting your rival play.',
          'The 4 would pass the turn. Play a skip first.',
        ],
        ['It is you again. Go on, and remember the call.', 'Call Uno, and play the other skip.'],
        ['Now go out.', 'Play the red 4.'],
      ],
      end: 'Skips first, and the plain card last.',
    },
  ],
  house: [
    {
      steps: [
        [
          'Under House rules, cards of one symbol go together. Pick all three 7s, the red first, by a click or with Space. Then press Enter.',
          'Pick the red 7 and both of the others before you play.',
        ],
      ],
      end: 'The first card must fit, and the last sets the colour.',
    },
    {
      steps: [['Here you must play if you can. You cannot, so draw.', 'No card of yours is blue or a 5.']],
      end: 'You draw until a card fits, three at most. Nobody calls Uno, and a black card cannot be your last.',
    },
  ],
  family: [
    {
      steps: [
        ['Family rules add a few twists. Start with your red 4.', 'For now, play the red 4.'],
        [
          'A +2! Here you may answer it with one of your own, in any colour.',
          'Play your blue +2, and the penalty passes on.',
        ],
      ],
      end: 'Penalties stack, so your rival drew four.',
    },
    {
      steps: [
        [
          'A 7 swaps your hand with another player’s. You hold six cards, and your rival two.',
          'The red 7 gets you the smaller hand.',
        ],
      ],
      end: 'A 0 passes every hand on. You may also jump in with the very card on top (J), and catch a missed Uno (C).',
    },
  ],
}
