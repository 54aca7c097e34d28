/** Replies to guests, in their own languages. What takes thought is done for each guest one thing at a time. */
import * as v from 'valibot'
import type { GuestRequest } from '@core/api/guests'
import { describeError, Refusal } from '@core/contract/refusal'
import type { Seat } from '@core/contract/seats'
import { loadMessages } from '@core/games'
import type { Pool } from '../pool/pool'
import type { HostedTable } from './hosted-table'
import { LIMITS } from './limits'
import type { Link } from './link'

export type Thinker = Pool['quick']
type Question = Extract<GuestRequest, { type: 'hint' | 'query' }>

export class Answers {
  /** By fingerprint, so that connecting afresh makes no room for more. */
  private readonly queues = new Map<string, { last: Promise<unknown>; length: number }>()

  constructor(private readonly run: Thinker) {}

  async reply(link: Link, ticket: number, work: () => unknown): Promise<void> {
    try {
      link.send({ type: 'reply', ticket, reply: { ok: true, value: await work() } })
    } catch (error) {
      // The text of a fault of ours might hold anything, so a guest is not told it.
      const told = error instanceof Refusal ? error : new Refusal((t) => t.guest.failed)
      const message = describeError(told, await loadMessages(link.language))
      link.send({ type: 'reply', ticket, reply: { ok: false, message } })
    }
  }

  async think(link: Link, table: HostedTable, seat: Seat, question: Question): Promise<unknown> {
    const queue = this.queues.get(link.fingerprint) ?? { last: Promise.resolve(), length: 0 }
    if (queue.length >= LIMITS.questions) throw new Refusal((t) => t.guest.failed)
    this.queues.set(link.fingerprint, queue)
    queue.length++
    const answer = queue.last.then(() => this.answer(link, table, seat, question))
    queue.last = answer
      .catch(() => undefined)
      .then(() => --queue.length || this.queues.delete(link.fingerprint))
    return answer
  }

  private async answer(
    { language }: Link,
    table: HostedTable,
    seat: Seat,
    asked: Question,
  ): Promise<unknown> {
    const { game, match, turn } = table.referee
    if (asked.type === 'query') {
      const { name, question } = asked
      const schema = game.pacing.queries?.[name]?.schema ?? v.never()
      const isAllowed = table.allowsHints || !game.pacing.queries?.[name]?.isHelp
      if (!isAllowed || !v.is(schema, question)) throw new Refusal((t) => t.guest.failed)
      return this.run('answer', { game: match.game, name, question }, { language })
    }
    // On any other turn the coach would be looking at someone else's hand.
    if (!table.allowsHints || turn !== seat) return undefined
    const hint = await this.run('hint', match, { language })
    if (hint) table.markAssisted()
    return hint
  }
}
