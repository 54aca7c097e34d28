import { powerSaveBlocker } from 'electron'

/** Keeps the machine from sleeping, and its screen too if that is being watched, until the result is called. */
export function keepAwake({ screen = false } = {}): () => void {
  const id = powerSaveBlocker.start(screen ? 'prevent-display-sleep' : 'prevent-app-suspension')
  return () => void powerSaveBlocker.stop(id)
}

export function whileAwake<Result>(work: Promise<Result>): Promise<Result> {
  return work.finally(keepAwake())
}
