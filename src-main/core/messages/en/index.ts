import { codeGames, mastermind, plusMinus } from './code-games'
import { formats } from './formats'

export const en = {
  formats,
  codeGames,
  games: {
    mastermind,
    'plus-minus': plusMinus,
  },
}
