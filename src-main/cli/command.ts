import type { Pool } from '../jobs/pool'

export type Flags = Record<string, { type: 'string' | 'boolean'; short?: string }>

/** A command line, taken apart. */
export interface Arguments {
  /** What follows the command's name. */
  operands: string[]
  has(flag: string): boolean
  /** The last value given for a flag. */
  value(flag: string): string | undefined
  values(flag: string): string[]
}

export interface Help {
  synopsis: string
  details: string
}

/** Bad input is thrown as a `Refusal`, which sets the exit status. */
export interface Command {
  help: Help & { summary: string }
  flags: Flags
  maxOperands: number
  run(args: Arguments, context: { pool: Pool; profileDirectory: string }): Promise<void>
}
