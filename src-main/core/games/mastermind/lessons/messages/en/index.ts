import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Four pegs are hidden, and you have to find them. Guess 1122: type it or click the colours, then press Enter.',
          'For now, guess 1122.',
        ],
        [
          'Small pins beside the row score each guess. This one has none, so the secret has no 1 and no 2. Now try 3333.',
          'A row of one colour counts that colour. Guess 3333.',
        ],
        [
          'A black pin is a peg in the right place. So there are two 3s: colours can repeat. Try 3344.',
          'Guess 3344, to see whether there are 4s too.',
        ],
        [
          'A white pin is a right colour in the wrong place. Pins do not say which peg they mean, so move some: 4334.',
          'Guess 4334, to test other places.',
        ],
        [
          'Four white pins: every colour is right, and every place is wrong. What is the secret?',
          'Wherever the last row has a 4, the secret has a 3, and the other way round.',
        ],
      ],
      end: 'You found it. Each guess is a question, and the pins are its answer.',
    },
  ],
  easy: [
    {
      steps: [
        ['Here each peg gets a pin of its own. Guess 1234.', 'For now, guess 1234.'],
        [
          'Black is the right place, white the wrong place, and no pin means no such colour. Make a guess that fits.',
          'Keep the 3 where it is, move both the 1 and the 2, and leave out the 4.',
        ],
      ],
      end: 'Keep the blacks, move the whites, and try new colours for the rest.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'This row scored nothing, which tells you a lot. Make a guess that could be the secret.',
          'The secret has no 1, 2, 3 or 4. Only 5 and 6 are left.',
        ],
      ],
      end: 'One blank row cut 1,296 codes down to 16.',
    },
    {
      steps: [
        [
          'With no black pin, no peg is in its place. Only one code fits this row.',
          'There are two 1s and two 2s, and none of them is where it stood.',
        ],
      ],
      end: 'A row with no black pin rules out a colour in every place.',
    },
  ],
  counting: [
    {
      steps: [
        [
          'Add up the pins: these two rows account for all four pegs. Guess without the colours that cannot be there.',
          'Two pegs are 1s or 2s, and two are 3s or 4s. That leaves no room for a 5 or a 6.',
        ],
      ],
      end: 'You ruled out two colours without ever trying them.',
    },
    {
      steps: [
        [
          'Count each colour, and work out what the last peg must be. Guess the right four, in any order.',
          'There is one 1 and there are two 2s. The last peg is not a 3, a 4 or a 6.',
        ],
      ],
      end: 'First the colours, then the places.',
    },
  ],
  comparing: [
    {
      steps: [
        [
          'These rows differ in one peg, and the second has gained a black pin. Guess with that peg in its place.',
          'Only the last peg changed, so the new black pin is the 5’s, in the last place.',
        ],
      ],
      end: 'Change one thing, and the pins tell you about that thing.',
    },
    {
      steps: [
        [
          'Here one peg changed, and a black pin was lost. Guess with the right peg back in its place.',
          'The black pin went when the 1 did, so the secret starts with 1.',
        ],
      ],
      end: 'A pin that is lost tells you as much as one that is gained.',
    },
  ],
  placing: [
    {
      steps: [
        [
          'There is no 5 or 6, so each white pin is the 1’s. Guess with the 1 in its place.',
          'The 1 is not first, second or third.',
        ],
      ],
      end: 'Rule out three places, and the fourth is certain.',
    },
    {
      steps: [
        [
          'The colours are 1, 2, 3 and 4, and none has been in its place yet. Find the secret.',
          'In each column, look for the one colour that has not been tried there.',
        ],
      ],
      end: 'Work down each column: what is left must be right.',
    },
  ],
  supposing: [
    {
      steps: [
        [
          'The first row leaves 5656, 5665, 6556 and 6565. Suppose that each is the secret: which gives the other rows their pins?',
          'Row 2 needs a 5 in the first place, and row 3 forbids one in the third.',
        ],
      ],
      end: 'When nothing follows directly, suppose, and look for a clash.',
    },
    {
      steps: [
        [
          'The first two rows leave 2134, 3214 and 4231. Test each against the third.',
          'Row 3 would get two black pins from 2134, and two white ones from 4231.',
        ],
      ],
      end: 'Test a guess against every row before you play it.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Now the secret is yours, and the computer guesses. Set 1123, and press Enter.',
          'For this lesson, set 1123.',
        ],
        [
          'Score its guess: how many pegs are exact, and how many misplaced? Give both numbers, then press Enter.',
          'Its 1 is in the right place, and you have no 4, 5 or 6. That is 1 exact and 0 misplaced.',
        ],
        [
          'Score this one. Count the exact pegs first, and then the rest.',
          'Its 1 is exact, and its 3 belongs elsewhere. That is 1 and 1.',
        ],
        ['It has found your secret. Say so.', 'All four pegs are exact: 4 and 0.'],
      ],
      end: 'The more guesses your secret holds out for, the better your score.',
    },
  ],
  duel: [
    {
      steps: [
        ['In a duel, each of you has a secret to find. Set yours first: 2546.', 'For this lesson, set 2546.'],
        ['You take turns, and the game scores both sides. Guess 3344.', 'For now, guess 3344.'],
        [
          'Four white pins: the right colours, all in the wrong places. Finish it.',
          'Swap the 3s and the 4s.',
        ],
      ],
      end: 'You were first. Your rival always gets a last reply, and draws if it is right.',
    },
  ],
}
