import { type BotEntrant, type Entrant, textOf } from '@core/contract/entrant'
import { Program } from './program'
import type { Runner } from './runner'
import { Sandbox } from './sandbox'

export function newRunner(entrant: BotEntrant): Runner {
  return entrant.kind === 'file' ? new Sandbox(entrant) : new Program(entrant)
}

/** The files that were last asked for. Loading one is slow, and it starts each game afresh anyway. */
let loaded = new Map<string, Runner>()

/** By entrant. One that is named twice runs twice, and a program is always a new process. */
export function runnersFor(entrants: readonly Entrant[]): (Runner | undefined)[] {
  const before = loaded
  loaded = new Map()
  return entrants.map((entrant, index) => {
    if (entrant.kind === 'computer') return undefined
    if (entrant.kind === 'program') return newRunner(entrant)
    const key = `${index} ${entrant.unreadable} ${textOf(entrant)}`
    loaded.set(key, before.get(key) ?? newRunner(entrant))
    return loaded.get(key)
  })
}
