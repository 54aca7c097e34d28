import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'In a game the snake never stops, but here it waits for you. Go right: press the arrow, or click on that side of its head.',
          'Follow the dots, to the right.',
        ],
        [
          'A wall ends the game. Turn up, towards the fruit.',
          'The wall is straight ahead, and the fruit is above you.',
        ],
      ],
      end: 'Each fruit is a point, and makes you longer.',
    },
    {
      steps: [
        [
          'Your own body ends the game too. Turn to the side that is open.',
          'Ahead is your body, and to the right is a dead end.',
        ],
      ],
      end: 'Eat as much as you can. In a game, Space pauses.',
    },
  ],
  room: [
    {
      steps: [
        [
          'You must turn, and the fruit is on the left. Count the room on each side first.',
          'On the left are six cells, and you are sixteen long. You would never get out.',
        ],
      ],
      end: 'Room comes before fruit. It will still be there when your body has moved on.',
    },
    {
      steps: [
        [
          'The fruit lies in a lane along the wall. Does the lane have a way out?',
          'Your own body closes the lane, and will not have gone in time.',
        ],
      ],
      end: 'Before you go in anywhere, find the way out.',
    },
  ],
  tail: [
    {
      steps: [
        [
          'You seem to be boxed in. But your tail moves whenever your head does.',
          'That is the wall. The cell that your tail is leaving is safe.',
        ],
      ],
      end: 'You can always follow your tail.',
    },
    {
      steps: [
        [
          'Both sides are closed now. Choose the one that will open.',
          'The right has two cells, and stays shut. On the left, your tail is about to leave.',
        ],
      ],
      end: 'When room is short, head for your tail.',
    },
  ],
  edges: [
    {
      steps: [
        [
          'On this board the edges are open: you leave by one, and come in by the other. Take the shortest way to the fruit.',
          'To the right it is eight steps. Through the left edge it is four.',
        ],
      ],
      end: 'Fruit that is far away may be just round the back.',
    },
    {
      steps: [
        ['The top and the bottom join too. Which way is shorter?', 'Down is five steps, and up is three.'],
      ],
      end: 'Look at the far side before you cross: your own body may be there.',
    },
  ],
  maze: [
    {
      steps: [
        [
          'A maze has walls inside it, and some have portals. Go left, into the ring.',
          'Follow the dots, into the portal on your left.',
        ],
        [
          'You came out of its twin, heading the same way. Turn down before the wall.',
          'The wall is straight ahead, and the fruit is below you.',
        ],
      ],
      end: 'Reach a maze’s target to open the next one. Three medals lie beyond it.',
    },
  ],
}
