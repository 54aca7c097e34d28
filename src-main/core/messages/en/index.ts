import { codeGames, mastermind, plusMinus } from './code-games'
import { formats } from './formats'
import { uno } from './uno'

export const en = {
  formats,
  codeGames,
  games: {
    mastermind,
    'plus-minus': plusMinus,
    uno,
  },
}
