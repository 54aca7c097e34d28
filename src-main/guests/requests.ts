/** Replies to guests, in their own languages. What takes thought is done for each guest one thing at a time. */
import type { GuestChannel } from '@core/api/guests'
import { describeError, Refusal } from '@core/contract/refusal'
import { loadMessages } from '@core/games'
import { LIMITS } from './limits'
import type { Link } from './link'

const SLOW: readonly GuestChannel[] = ['seat:hint', 'seat:query', 'seat:pastFrame']

export class Requests {
  /** By fingerprint, so that connecting afresh makes no room for more. */
  private readonly queues = new Map<string, { last: Promise<unknown>; length: number }>()

  async reply(link: Link, ticket: number, channel: GuestChannel, work: () => unknown): Promise<void> {
    try {
      const value = await (SLOW.includes(channel) ? this.enqueue(link, work) : work())
      link.send({ type: 'reply', ticket, reply: { ok: true, value } })
    } catch (error) {
      // The text of a fault of ours might hold anything, so a guest is not told it.
      const told = error instanceof Refusal ? error : new Refusal((t) => t.guest.failed)
      const message = describeError(told, await loadMessages(link.language))
      link.send({ type: 'reply', ticket, reply: { ok: false, message } })
    }
  }

  private enqueue({ fingerprint }: Link, work: () => unknown): Promise<unknown> {
    const queue = this.queues.get(fingerprint) ?? { last: Promise.resolve(), length: 0 }
    if (queue.length >= LIMITS.questions) throw new Refusal((t) => t.guest.failed)
    this.queues.set(fingerprint, queue)
    queue.length++
    const answer = queue.last.then(work)
    queue.last = answer.catch(() => undefined).then(() => --queue.length || this.queues.delete(fingerprint))
    return answer
  }
}
