import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'You are X, and three in a line wins. Take the centre: click it, or type 5.',
          'The centre lies on four lines, more than any other cell. It is number 5.',
        ],
        [
          'Take the top right corner, number 3. That gives you two in a line.',
          'Cell 3 lines up with your X in the centre.',
        ],
        ['O has blocked you, and now has two in the left column. Block it.', 'O would win by taking cell 4.'],
        ['O has missed your two in the middle row. Win the game.', 'Cell 6 completes the middle row.'],
      ],
      end: 'Three in a line. Win when you can, and otherwise block. A full grid with no line is a draw.',
    },
  ],
  forks: [
    {
      steps: [
        [
          'A fork is one move that makes two threats. Block O, and you will have one.',
          'O would win by taking cell 7.',
        ],
        ['O could block only one of your two lines. Take the other.', 'The bottom row needs just cell 8.'],
      ],
      end: 'Two threats, and only one block: a fork wins.',
    },
    {
      steps: [
        [
          'Now find a fork yourself: a cell that gives you two in a line twice.',
          'That makes one threat at most. Look down the left column.',
        ],
      ],
      end: 'A fork. Whichever line O blocks, you complete the other.',
    },
  ],
  'blocking-forks': [
    {
      steps: [
        [
          'O holds opposite corners, and wants a third. Make a threat that O must block away from the corners.',
          'After a corner, O blocks in the last corner, and that block is a fork. Take an edge.',
        ],
      ],
      end: 'O has to answer your threat, and gets no time to fork.',
    },
    {
      steps: [
        [
          'This time O has the centre and a corner. Where would O fork? Get there first.',
          'After an edge, O gets a fork. Here a corner is right.',
        ],
      ],
      end: 'Before each move, look for the cell where your rival would fork.',
    },
  ],
  openings: [
    {
      steps: [
        [
          'O has opened in a corner. Only one reply does not lose.',
          'From there O can force a fork. Answer a corner with the centre.',
        ],
      ],
      end: 'Against a corner, always take the centre.',
    },
    {
      steps: [
        ['O has opened in the centre. Corner or edge?', 'After an edge O can force a fork. Take a corner.'],
      ],
      end: 'Against the centre, take a corner. With best play from here, it is a draw.',
    },
  ],
  misere: [
    {
      steps: [
        [
          'In misère, whoever makes three in a line loses. Start in the centre.',
          'Every other first move loses against best play.',
        ],
        ['Now mirror O: take the cell that is opposite, through the centre.', 'The cell opposite 1 is 9.'],
        ['Mirror it again.', 'The cell opposite 2 is 8.'],
        [
          'Once more, and take care not to make a line.',
          'Cell 7 would make your own line. The cell opposite 4 is 6.',
        ],
      ],
      end: 'Both cells that were left gave O a line. Take the centre and mirror, and you cannot lose.',
    },
  ],
  vanishing: [
    {
      steps: [
        [
          'Here you have three marks at most. Place your third in cell 3.',
          'Cell 3 is the lit one, at the top right.',
        ],
        [
          'Your next move removes your oldest mark, the dotted one. Win with the two that stay.',
          'The X in cell 1 goes as you move, so it is part of no line. Use cells 3 and 6.',
        ],
      ],
      end: 'Count only on your two newest marks, and fear only your rival’s.',
    },
  ],
}
