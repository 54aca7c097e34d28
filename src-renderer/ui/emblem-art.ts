/** Each emblem is a face on a disc of radius 24 about the origin. Every shape is drawn again in a mirror. */
import type { Emblem } from '@core/contract/emblems'

export type Shape = readonly [fill: string, path: string]

export interface Art {
  disc: string
  shapes: readonly Shape[]
}

export const [INK, CREAM, PINK, GOLD] = ['#23272e', '#fff8ea', '#f0a3a3', '#f2b53c']

export function oval(fill: string, x: number, y: number, across: number, down = across): Shape {
  const half = `a${across} ${down} 0 1 0`
  return [fill, `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`]
}

const eye = (x: number, y: number): Shape => oval(INK, x, y, 1.3, 1.6)
const nose = (y: number, fill = INK): Shape => [fill, `M0 ${y}h2.2L0 ${y + 2.4}z`]

export const EMBLEM_ART: Record<Emblem, Art> = {
  lion: {
    disc: '#f6dfa4',
    shapes: [
      ['#a8531f', 'M0-19l6 3 7 0 2 6 5 5-2 6 1 7-6 4-4 6-9 2z'],
      oval(GOLD, 9, -9, 3),
      oval(GOLD, 0, 1, 11.5, 12),
      oval(CREAM, 2.6, 7, 3.4, 3),
      eye(5, -2),
      nose(3),
    ],
  },
  frog: {
    disc: '#cfe8ee',
    shapes: [
      oval('#5da444', 0, 5, 17, 11.5),
      oval('#5da444', 9, -7, 6.5),
      oval(CREAM, 9, -7, 3.8),
      oval(INK, 8.6, -7, 1.6),
      [INK, 'M0 9q6 0 10-4q-4 4.6-10 4.6z'],
    ],
  },
  fox: {
    disc: '#2f5d7c',
    shapes: [
      ['#e8772e', 'M0-8h4l10-9 2 14 2 6L0 17z'],
      [INK, 'M9-8l3.5-3.5 .7 5.5z'],
      [CREAM, 'M0 16q2-13 17-13Q10 12 0 17z'],
      eye(6.5, 1),
      oval(INK, 0, 14.5, 2, 1.5),
    ],
  },
  owl: {
    disc: '#5b4a8c',
    shapes: [
      ['#c79a62', 'M0-11q8 0 15-5l1 17q0 17-16 17z'],
      oval(CREAM, 7, -1, 6.5),
      oval(GOLD, 6.8, -1, 3.6),
      oval(INK, 6.8, -1, 2),
      ['#b5531d', 'M0 3l2.5 2L0 11z'],
    ],
  },
  bear: {
    disc: '#b9d9a8',
    shapes: [
      oval('#7a4a2b', 11, -11, 5),
      oval('#d9b48a', 11, -11, 2),
      oval('#7a4a2b', 0, 2, 15, 14),
      oval('#e8cba4', 0, 8, 6.5, 5.5),
      eye(6, -1),
      oval(INK, 0, 6, 2.4, 1.5),
    ],
  },
  hare: {
    disc: '#b8473f',
    shapes: [
      oval('#efe4d2', 5.5, -9, 3.8, 11),
      oval(PINK, 5.5, -10, 1.2, 7),
      oval('#efe4d2', 0, 8, 12, 10.5),
      eye(5, 6),
      nose(10, '#c9646a'),
    ],
  },
  cat: {
    disc: '#f2b53c',
    shapes: [
      ['#353a44', 'M3-8l11-8 1 16z'],
      oval('#353a44', 0, 3, 15, 12.5),
      oval('#cde98a', 6, 1, 2.8, 2.2),
      oval(INK, 6, 1, 0.4, 2),
      nose(6, PINK),
      [CREAM, 'M7 8l11-1zM7 10.5l10 2z'],
    ],
  },
  penguin: {
    disc: '#7cc0e4',
    shapes: [
      oval('#27303d', 0, 1, 16, 17),
      oval(CREAM, 5.5, 0, 6, 8),
      oval(CREAM, 0, 8, 11, 8),
      eye(5.5, -1),
      ['#ee8a2b', 'M0 3l4.5 1.5L0 9z'],
    ],
  },
  mouse: {
    disc: '#2d7f78',
    shapes: [
      oval('#c4c6cc', 11, -8, 7.5),
      oval(PINK, 11.5, -8.5, 4),
      ['#c4c6cc', 'M0-8q12 0 11 11Q8 12 0 17z'],
      eye(4.5, 4),
      oval('#c9646a', 0, 14.5, 1.8),
    ],
  },
  panda: {
    disc: '#79ad5b',
    shapes: [
      oval(INK, 11.5, -10.5, 4.8),
      oval(CREAM, 0, 2, 15.5, 14),
      oval(INK, 6.5, 1, 3.5, 4.3),
      oval(CREAM, 6, 0.4, 0.7),
      nose(8),
    ],
  },
  pig: {
    disc: '#7c3f66',
    shapes: [
      ['#e58a92', 'M5-10l11-5-1 12z'],
      oval('#f7bdb9', 0, 2, 15, 13.5),
      oval('#e58a92', 0, 6.5, 6, 4.2),
      oval('#7c3f66', 2.3, 6.5, 0.6, 1.2),
      eye(6.5, -2),
    ],
  },
  wolf: {
    disc: '#e7d7c0',
    shapes: [
      ['#66717f', 'M0-9h4l8-9 3 14 4 8-5 1 1 4L0 18z'],
      [CREAM, 'M0 4q4 0 5 3l7 1L0 18z'],
      [GOLD, 'M4 1l5.5-2.5-1 3z'],
      oval(INK, 0, 10, 2.6, 1.8),
    ],
  },
  robot: {
    disc: '#d9683a',
    shapes: [
      ['#d5dde3', 'M0-9h10q3 0 3 3v4h3v8h-3v5q0 3-3 3H0zM0-15h.3v6H0z'],
      oval(GOLD, 0, -16, 2),
      oval('#1f5fae', 5.5, -1, 2.6),
      [INK, 'M0 7.5h6v1H0z'],
    ],
  },
}
