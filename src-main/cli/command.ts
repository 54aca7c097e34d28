import type { Command } from 'commander'
import type { Pool } from '../pool/pool'

export interface CommandContext {
  pool: Pool
  profileDirectory: string
}

/** Gives a command its help, flags and action. Bad input is thrown as a `Refusal`, which sets the exit status. */
export type DefineCommand = (command: Command, context: CommandContext) => unknown

export type Commands = Record<string, () => Promise<{ define: DefineCommand }>>
