import type { Messages } from '..'
import { codeCoach } from './code-coach'
import { codeGames, mastermind, plusMinus } from './code-games'
import { formats } from './formats'
import { uno } from './uno'
import { poker } from './poker'
import { coach, daily, history } from './coach'
import { lab } from './lab'
import { commands, files, menu, notices, settings, shell, table } from './shell'
import { snake } from './snake'
import { ticTacToe } from './tic-tac-toe'

export const fi: Messages = {
  commands,
  menu,
  shell,
  table,
  settings,
  notices,
  files,
  lab,
  coach,
  history,
  daily,
  formats,
  codeGames,
  codeCoach,
  games: {
    mastermind,
    'plus-minus': plusMinus,
    uno,
    poker,
    'tic-tac-toe': ticTacToe,
    snake,
  },
}
