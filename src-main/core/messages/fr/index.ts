import type * as english from '../en'
import { botFaults } from './bot-faults'
import { bots } from './bots'
import { formats } from './formats'
import { coach, daily, history } from './coach'
import { lab } from './lab'
import { lessons } from './lessons'
import { tournament } from './tournament'
import { matchFiles } from './match-files'
import { paths } from './paths'
import { practice } from './practice'
import { seats } from './seats'
import { commands, files, menu, notices, settings, shell, table } from './shell'
import { players } from './players'
import { guest, hosting } from './together'
import { hands } from './hands'

export const words: typeof english.words = {
  commands,
  menu,
  shell,
  table,
  seats,
  settings,
  notices,
  files,
  lab,
  tournament,
  coach,
  hands,
  history,
  daily,
  practice,
  lessons,
  paths,
  matchFiles,
  bots,
  botFaults,
  players,
  hosting,
  guest,
  formats,
}
