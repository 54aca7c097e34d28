/** The window's side of a match in play, or a guest's. It knows what its frames say and nothing more. */
import type { TableAction, TableFrame } from '@core/api/tables'
import { PERSON } from '@core/contract/seats'
import { isBetweenPeople } from '@core/match/people'
import type { GameUi } from '../games/contract'
import { request } from '../state/bridge'
import { holdKeysDuring } from '../state/held-keys'
import { announce, forgetSpoken, warnOf } from '../state/notices.svelte'
import { t } from '../state/profile.svelte'
import { playSound } from '../ui/sound'
import { Hints } from './hints.svelte'
import { describeEvents, headline, seatingOf, verdictFor } from './narration'

export class TableClient {
  frame: TableFrame
  /** The events of the moves just made, to set in motion; empty after an undo or a jump. */
  latest: readonly unknown[]
  /** Why the last input did nothing. A new object each time, so that it is announced again. */
  refusal = $state.raw<{ message: string }>()

  readonly hints = new Hints()

  /** The latest frame to arrive. It is held back while a request is on its way, which would soon outdate it. */
  private newest: TableFrame
  private unanswered = 0
  /** Moves that were sent after `frame`. A real-time board runs ahead, and may have several. */
  private movesAhead = 0
  private hasJumped = false
  private hurried = false
  /** A move that the person made while a computer was still to move. */
  private early: { move: unknown } | undefined
  private kept: { about: unknown; value: unknown } | undefined

  constructor(
    readonly ui: GameUi,
    frame: TableFrame,
  ) {
    this.newest = frame
    this.frame = $state.raw(frame)
    this.latest = $state.raw(frame.moveNumber === 0 ? frame.opening : [])
  }

  get isPersonsTurn(): boolean {
    const { turn, seats, guests } = this.frame
    return turn !== undefined && seats[turn] === PERSON && !guests?.standIns.includes(turn)
  }

  /** Whether a person has a move to come, now or after the computers'. */
  get awaitsPerson(): boolean {
    return this.frame.turn !== undefined && this.frame.seats.includes(PERSON)
  }

  get mayHint(): boolean {
    const { seats, guests } = this.frame
    return (guests?.allowsHints ?? true) && (isBetweenPeople(seats) ? this.isPersonsTurn : this.awaitsPerson)
  }

  /** Computers play only while the table is on screen. Gives the function that stops them. */
  show(): () => void {
    void this.act('show')
    return () => {
      this.early = this.refusal = undefined
      this.latest = []
      if (this.frame.isShared) this.turnAway()
      void this.act('hide')
    }
  }

  receive(frame: TableFrame | undefined): void {
    if (frame?.key === this.newest.key && frame.revision > this.newest.revision) this.newest = frame
    if (this.unanswered === 0 && this.newest.revision !== this.frame.revision) this.publish()
  }

  keep<Kept>(about: unknown, make: () => Kept): Kept {
    if (!this.kept || this.kept.about !== about) this.kept = { about, value: make() }
    return this.kept.value as Kept
  }

  async play(move: unknown): Promise<boolean> {
    const { realTime } = this.ui.game.pacing
    // Outside real time, a move made before the last is answered is a double click.
    if (!this.awaitsPerson || (this.movesAhead > 0 && !realTime)) return false
    // Other people take their time, and a move kept for so long would come as a surprise.
    if (!this.isPersonsTurn && isBetweenPeople(this.frame.seats)) {
      this.refuse(t.players.waitFor(seatingOf(this.frame).names[this.frame.turn ?? 0]))
      return false
    }
    if (!this.isPersonsTurn) {
      this.early = { move: $state.snapshot(move) }
      this.hurry()
      return true
    }
    // A real-time board commits its run as it pauses for a hint, which the answer must not then wipe out.
    if (realTime) this.hints.clear()
    return realTime ? this.send(move) : holdKeysDuring(this.send(move))
  }

  /** The hint's next step, and after the last one, its move. */
  hint(): void {
    const { suggestion } = this.hints
    if (suggestion !== undefined) return void this.play(suggestion)
    this.hints.next()
    if (this.isPersonsTurn) this.hints.consult(this.frame.key)
    else this.hurry()
  }

  note(notes: unknown): void {
    const { key, seat } = this.frame
    this.frame = { ...this.frame, notes }
    void this.exchange(request('table:note', { key, seat, notes }))
  }

  refuse(message: string): void {
    this.refusal = { message }
    announce(message)
    playSound('refuse')
  }

  hurry(): void {
    if (this.hurried || this.isPersonsTurn) return
    this.hurried = true
    void this.act('hurry')
  }

  proceed(): void {
    this.frame = { ...this.frame, planned: undefined }
    void this.act('proceed')
  }

  /** Shows the next person at this keyboard their hand. */
  lift(): void {
    void holdKeysDuring(this.act('lift'))
  }

  async jump(direction: 'undo' | 'redo'): Promise<void> {
    this.early = undefined
    this.hasJumped = true
    this.hints.clear()
    await holdKeysDuring(this.act(direction))
    announce(direction === 'undo' ? t.table.undone : t.table.redone)
  }

  async act(action: TableAction): Promise<void> {
    await this.exchange(request('table:act', { key: this.frame.key, action }))
  }

  private async send(move: unknown): Promise<boolean> {
    const { key, moveNumber, view } = this.frame
    let isAccepted = false
    const payload = { key, moveNumber: moveNumber + this.movesAhead++, move: $state.snapshot(move) }
    await this.exchange(
      request('table:move', payload).then((answer) => {
        const refused = answer?.refused
        isAccepted = answer !== undefined && !refused
        if (refused?.why === 'illegal') this.refuse(this.ui.describeRejection(refused.rejection, view))
        if (isAccepted && !this.ui.game.pacing.realTime) this.hints.clear()
        return answer?.frame
      }),
    )
    return isAccepted
  }

  private async exchange(answer: Promise<TableFrame | undefined>): Promise<void> {
    this.unanswered++
    const frame = await answer.catch((error: unknown) => void warnOf(error))
    if (--this.unanswered === 0) this.movesAhead = 0
    this.receive(frame)
  }

  private publish(): void {
    const [before, { newest }] = [this.frame, this]
    // A guest's notes stay on their own page, so no frame brings them back.
    const frame = newest.guests ? { ...newest, notes: newest.notes ?? before.notes } : newest
    const moves = this.hasJumped ? 0 : frame.moveNumber - before.moveNumber
    const isHandOver = frame.isShared && frame.seat !== before.seat
    const isSamePosition = !this.hasJumped && moves === 0 && !isHandOver
    if (isHandOver) this.turnAway()
    this.hasJumped = false
    // A board takes a new view for a new position, and would forget the cards that were picked.
    this.frame = isSamePosition ? { ...frame, view: before.view } : frame
    if (isSamePosition) return
    this.refusal = undefined
    const events = moves > 0 ? frame.steps.slice(-moves).flatMap((step) => step.events) : []
    // A move with nothing to tell, such as a chance let go, leaves the news as it is.
    if (moves <= 0 || events.length > 0) this.latest = events
    if (events.length > 0 || (moves > 0 && frame.outcome)) this.announceMove()
    // A chance may pass, or a stand-in move, while a hint is showing.
    if (frame.guests && moves !== 0) this.hints.clear()
    if (!this.isPersonsTurn) return
    const { early } = this
    this.early = undefined
    this.hurried = false
    if (early) void this.play(early.move)
    else this.hints.consult(frame.key)
  }

  /** Leaves nothing in the page that was for the last person's eyes alone. */
  private turnAway(): void {
    this.hints.clear()
    this.kept = undefined
    forgetSpoken()
  }

  private announceMove(): void {
    const { ui, frame, latest } = this
    const { outcome, seat, view } = frame
    announce(describeEvents(ui, frame, latest).join(' '))
    if (outcome) announce(`${headline(frame, outcome)}. ${ui.describeResult(view, seatingOf(frame))}`)
    const sound = outcome
      ? (verdictFor(frame, outcome, seat) ?? 'finished')
      : latest.map((event) => ui.sound?.(event)).find(Boolean)
    if (sound && (outcome || !this.hurried)) playSound(sound)
  }
}
