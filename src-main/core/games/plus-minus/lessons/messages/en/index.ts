import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Four digits are hidden, and you have to find them. Guess 5555: type it or click the digits, then press Enter.',
          'For now, guess 5555.',
        ],
        [
          'A sign by each digit says if the hidden one is higher (+), lower (−) or right (=). Follow the signs with 7252.',
          'Go up in the first place, keep the third, and go down in the others: 7252.',
        ],
        [
          'Two are right. Keep them, and go on with the others: 9250.',
          'The first digit is above 7, and the last is below 2. Try 9250.',
        ],
        [
          'Now only one number fits. Which?',
          'The first digit lies between 7 and 9, and the last between 0 and 2.',
        ],
      ],
      end: 'You found it. Each place is a small game of higher or lower.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Read each column by itself. These two rows leave one digit for every place.',
          'Above 5 and below 7 is 6. Above 8 can only be 9, and below 1 only 0.',
        ],
      ],
      end: 'You need no = sign to be sure of a digit.',
    },
    {
      steps: [
        [
          'Once more. What is the secret?',
          'In each column, take the one digit that lies between the two guesses.',
        ],
      ],
      end: 'Every sign moves one end of that digit’s range.',
    },
  ],
  halving: [
    {
      steps: [
        [
          'Each digit could be anything from 0 to 9. Guess so that either sign leaves at most five.',
          'Too far from the middle, one sign leaves six digits or more. Use 4s and 5s.',
        ],
      ],
      end: 'Whatever the signs, half of the digits have gone.',
    },
    {
      steps: [
        ['Every digit is now from 5 to 9. Guess the middle again.', 'The middle of 5, 6, 7, 8 and 9 is 7.'],
      ],
      end: 'Two are left for each place. Halving finds any secret within four guesses.',
    },
  ],
  'all-at-once': [
    {
      steps: [
        [
          'Each place now has a range of its own. Guess the middle of all four at once.',
          'The ranges are 5–9, 0–4, 0–3 and 6–9. Their middles are 7, 2, 1 or 2, and 7 or 8.',
        ],
      ],
      end: 'The places do not affect each other, so a long secret takes no more guesses than a short one.',
    },
    {
      steps: [
        [
          'Some places have two digits left, and one has just one. Make a guess that could be right in all four.',
          'What is left is 5 or 6, 2 or 3, 8 or 9, and 0.',
        ],
      ],
      end: 'If that was not the secret, the signs now say what is.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Now the secret is yours, and the computer guesses. Set 2580, and press Enter.',
          'For this lesson, set 2580.',
        ],
        [
          'Give each digit a sign: + if yours is higher, − if it is lower. Then press Enter.',
          'Your 2 and 0 are lower than 4, and your 5 and 8 are higher: − + + −.',
        ],
        [
          'Again, with = for a digit that is right.',
          'The 2 is right, 5 is below 7, 8 is above 7, and 0 is below 1: = − + −.',
        ],
      ],
      end: 'So it goes on. The more guesses your secret holds out for, the better your score.',
    },
  ],
  duel: [
    {
      steps: [
        ['In a duel, each of you has a secret to find. Set yours first: 2580.', 'For this lesson, set 2580.'],
        ['You take turns, and the game scores both sides. Guess 4444.', 'For now, guess 4444.'],
        ['Every digit is from 5 to 9. Guess the middle.', 'The middle of 5 to 9 is 7, in all four places.'],
      ],
      end: 'You were first. Your rival always gets a last reply, and draws if it is right.',
    },
  ],
}
