import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'You are the green snake. In a game both move at once and never stop, but here they wait. Go left, to the fruit.',
          'The fruit is straight ahead, on your left.',
        ],
        [
          'Eating made you the longer snake. Now turn up, towards your rival.',
          'Your rival is above you. Turn up.',
        ],
      ],
      end: 'Whoever crashes first loses the round: into a wall, itself or the other.',
    },
    {
      steps: [
        [
          'Your rival lies across your way. Turn aside.',
          'Straight on, you would hit its body and lose the round.',
        ],
      ],
      end: 'Stay alive, and leave your rival no room. A friend can steer it with W, A, S and D.',
    },
  ],
  'head-on': [
    {
      steps: [
        [
          'When two heads meet, the shorter snake dies. You are five long, and your rival three: go straight at it.',
          'You are the longer one, so you need not give way.',
        ],
      ],
      end: 'The longer snake has the right of way.',
    },
    {
      steps: [
        [
          'Now you are the shorter one, and you are both one step from the fruit.',
          'If you both take it, your heads meet, and you lose. Turn aside.',
        ],
      ],
      end: 'While you are shorter, keep off any cell that the other head can reach.',
    },
  ],
  room: [
    {
      steps: [
        [
          'The fruit is on the left, between your body and your rival’s. Which side has room?',
          'The left has six cells, and neither snake will have left it in time.',
        ],
        [
          'The longer snake is close. Keep off any cell that its head can reach.',
          'Above is its body, and straight ahead your heads could meet. Go down.',
        ],
      ],
      end: 'The snake with more room can wait for the other to run out of it.',
    },
  ],
  'cutting-off': [
    {
      steps: [
        [
          'Your rival is running along the wall, and you are ahead. Shut its lane now.',
          'Turn up, across its lane, while your body covers its side.',
        ],
        [
          'It has nowhere to go. Turn away from it, and let it crash.',
          'The wall is ahead. Turn right, into the open.',
        ],
      ],
      end: 'A wall does half of the work. So do not run along one with a rival beside you.',
    },
  ],
}
