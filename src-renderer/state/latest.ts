export interface Handling<Answer> {
  done: (answer: Answer) => void
  failed: (message: string) => void
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/**
 * For an answer that may come too late to matter. After the function that this returns is called,
 * nothing more is heard of it, which makes that function the clean-up of an effect.
 */
export function latest<Answer>(
  request: (signal: AbortSignal) => Promise<Answer>,
  { done, failed }: Handling<Answer>,
): () => void {
  const controller = new AbortController()
  const { signal } = controller
  request(signal).then(
    (answer) => !signal.aborted && done(answer),
    (error: unknown) => !signal.aborted && failed(messageOf(error)),
  )
  return () => controller.abort()
}
