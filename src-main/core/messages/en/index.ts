import { codeCoach } from './code-coach'
import { codeGames, mastermind, plusMinus } from './code-games'
import { formats } from './formats'
import { uno } from './uno'
import { poker } from './poker'

export const en = {
  formats,
  codeGames,
  codeCoach,
  games: {
    mastermind,
    'plus-minus': plusMinus,
    uno,
    poker,
  },
}
