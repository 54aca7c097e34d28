/** The computer players are peg dolls: one wooden head, drawn as an emblem is, under a hat of each one's own. */
import type { Doll } from '@core/contract/emblems'
import { CREAM, GOLD, INK, oval, type Art, type Shape } from './emblem-art'

const [WOOD, RED, BLUE, GREEN, BROWN, STEEL] = [
  '#ecc792',
  '#c53d2c',
  '#1f5fae',
  '#2f9160',
  '#6b4226',
  '#aab4bf',
]

const EYES = oval(INK, 4.6, 4, 1, 1.3)
const SMILE: Shape = [INK, 'M0 12q3 0 4.6-2.2Q3 12.3 0 12.3z']
const GRIN: Shape = [INK, 'M0 10h4.4Q3.6 14 0 14z']
const STRAIGHT: Shape = [INK, 'M0 11.5h3z']
const MOUSTACHE: Shape = [BROWN, 'M0 9q4-1.5 8 2q-4.5 1.5-8-.6z']
const SPECTACLES: Shape[] = [oval(INK, 5, 4, 3.7), oval(CREAM, 5, 4, 2.3), [INK, 'M0 3.5h2z'], EYES]

function doll(disc: string, ...shapes: Shape[]): Art {
  return { disc, shapes: [oval(WOOD, 0, 5, 12.5), ...shapes] }
}

export const DOLL_ART: Record<Doll, Art> = {
  dumb: doll(
    '#cfe8ee',
    [RED, 'M0-20L9-4H0z'],
    [CREAM, 'M0-11h4.6l1.2 2H0z'],
    oval(GOLD, 0, -19.5, 2),
    EYES,
    GRIN,
  ),
  novice: doll(
    '#f6dfa4',
    [GREEN, 'M0-14q12 0 12 11H0z'],
    [CREAM, 'M0-4.5h12.6v3H0z'],
    oval(CREAM, 0, -16, 3),
    EYES,
    SMILE,
  ),
  simple: doll('#b9d9a8', [BLUE, 'M0-11q11 0 12 9H0z'], [RED, 'M0-16l9-2v3.5zM0-16v5z'], EYES, SMILE),
  greedy: doll(
    '#b8473f',
    [INK, 'M0-9q9 0 11 6H0zM0 2q6-3 12.5 0v4Q6 9 0 5z'],
    oval(CREAM, 5, 3.8, 1.8, 1.2),
    GRIN,
  ),
  a: doll(
    '#5b4a8c',
    [RED, 'M0-8q8-10 16-3q-5 1-5 9H0z'],
    [GOLD, 'M0-18l4 16H0z'],
    oval(GOLD, 16.5, -9, 1.8),
    EYES,
    GRIN,
  ),
  b: doll('#7cc0e4', [INK, 'M0-19h8l-.5 14H15v2H0z'], [RED, 'M0-8.5h7.5v2H0z'], EYES, MOUSTACHE),
  c: doll(
    '#2f5d7c',
    [CREAM, 'M0-14q14 0 14 5l-4 4H0z'],
    [BLUE, 'M0-5h10.5v2.6H0z'],
    oval(RED, 0, -15, 2),
    EYES,
    SMILE,
  ),
  steady: doll(
    '#e7d7c0',
    [BROWN, 'M0-16q10 0 10 11h5q0 3-4 3H0z'],
    [INK, 'M0-6.5h9.8v1.2H0z'],
    EYES,
    MOUSTACHE,
  ),
  wary: doll(
    '#2d7f78',
    [GOLD, 'M0-14q11 0 11.5 10H15v2H0z'],
    [CREAM, 'M0-15h1.2v9H0z'],
    oval(CREAM, 4.8, 4, 2.6),
    EYES,
    STRAIGHT,
  ),
  tactical: doll(
    '#7c3f66',
    oval(RED, 0, -15, 2.4, 5),
    [STEEL, 'M0-11q13 0 13 13v9l-4-3V-1H1v8H0z'],
    EYES,
    STRAIGHT,
  ),
  planner: doll('#d9683a', oval(INK, 0, -7, 14, 5), [INK, 'M0-14v3z'], ...SPECTACLES, STRAIGHT),
  wise: doll(
    '#f2b53c',
    ['#5b4a8c', 'M0-22L8-6l9 3H0z'],
    [GOLD, 'M0-13l2 2.5L0-8z'],
    [CREAM, 'M0 8q7 1 11-1Q9 17 0 22z'],
    EYES,
    STRAIGHT,
  ),
  knuth: doll('#79ad5b', [INK, 'M0-16l17 6-8 3v4H0z'], oval(GOLD, 0, -10.5, 1), ...SPECTACLES, SMILE),
  autopilot: doll(
    '#cfe8ee',
    [BROWN, 'M0-12q13.5 0 13.5 14v9l-4-1V-2H0z'],
    oval(STEEL, 5.2, -5, 4.2),
    oval('#7cc0e4', 5.2, -5, 2.4),
    EYES,
    SMILE,
  ),
  expert: doll(
    '#26335c',
    [GOLD, 'M0-19l5.5 8 7-6-2 14H0z'],
    oval(RED, 0, -7, 1.4),
    EYES,
    [INK, 'M2.5 1l4.5-1.2z'],
    SMILE,
  ),
  perfect: doll(
    '#4a86b8',
    oval(GOLD, 0, -14, 10, 3.4),
    oval('#4a86b8', 0, -14, 6.4, 0.8),
    [INK, 'M2.6 4q2 2 4.6 0q-2.4 2.2-4.6 0z'],
    SMILE,
  ),
}

/** For the second and later of one kind. */
export const OTHER_DISCS = [
  '#9cc7f0',
  '#e79ab8',
  '#6d8f4e',
  '#c9b2f0',
  '#f09a5c',
  '#8fdcc8',
  '#8a8f98',
  '#a35a4a',
  '#f4f08a',
]
