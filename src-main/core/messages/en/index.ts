import { formats } from './formats'

export const en = {
  formats,
  games: {},
}
