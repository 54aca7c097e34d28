import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Nine small boards make one large one. Take the lit cell: click it, or type 5 for the board and 3 for the cell.',
          'Take the top right cell of the centre board.',
        ],
        [
          'Your top right cell sent O to the top right board, and O’s centre cell sends you back. Take cell 1.',
          'Take the top left cell of the centre board.',
        ],
        [
          'O has sent you to the centre again. Three in a line wins this small board.',
          'Cell 2 completes the top row.',
        ],
      ],
      end: 'The centre board is yours. The cell that you take always picks your rival’s board.',
    },
    {
      steps: [
        [
          'Later on, you hold two boards on a diagonal. Win the third, and the game.',
          'Cell 9 completes your diagonal in this board.',
        ],
      ],
      end: 'Three boards in a line win. If you are sent to a board that is won or full, you may choose any other.',
    },
  ],
  sending: [
    {
      steps: [
        [
          'Each free cell here sends O to another board. Choose one where O cannot make a line.',
          'O has two in a line in that board, and would win it.',
        ],
      ],
      end: 'Before you move, look at the board that you are sending your rival to.',
    },
    {
      steps: [
        [
          'You could win this board, but O needs only the top right one. Make a safe move.',
          'That lets O play in the top right board, and win the game. Cells 1 to 3 all lead there.',
        ],
      ],
      end: 'No small board is worth the game.',
    },
  ],
  'free-move': [
    {
      steps: [
        [
          'O has sent you to a board that is won, so you may play anywhere. Win a board.',
          'You have two in a line in the bottom left board.',
        ],
      ],
      end: 'A free move is strong: it takes any board that is ready.',
    },
    {
      steps: [
        [
          'So do not give one away. Of these two cells, which keeps O out of the top right board?',
          'The centre board is won, so O could play anywhere, and take the top right.',
        ],
      ],
      end: 'Every board that closes makes one more cell dangerous.',
    },
  ],
  'two-ways': [
    {
      steps: [
        [
          'Forks work in a small board too. Make two lines of two, so that one block is not enough.',
          'That makes one threat. A corner makes two.',
        ],
      ],
      end: 'Next time you are sent here, you can win this board, even if O has blocked once.',
    },
    {
      steps: [
        [
          'You may play anywhere, and can win either of two boards. Which gives you two lines on the large board?',
          'The top right board lines up with both of yours. No other move makes two lines.',
        ],
      ],
      end: 'Now either the top board or the bottom right one wins you the game.',
    },
  ],
}
