import type { Command } from './command'
import { rank } from './rank'
import { replay } from './replay'
import { settings } from './settings'
import { simulate } from './simulate'
import { solve } from './solve'

export const COMMANDS: Record<string, Command> = {
  settings,
  solve,
  simulate,
  rank,
  replay,
}
