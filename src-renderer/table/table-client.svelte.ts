/** One seat's side of a table, in the window or on a guest's page. It knows what its frames say and nothing more. */
import type {
  MoveRefusal,
  SeatAction,
  SeatAnswers,
  SeatChannel,
  SeatPayload,
  TableFrame,
} from '@core/api/seat'
import { PERSON } from '@core/contract/seats'
import type { GameUi } from '../games/contract'
import { holdKeysDuring } from '../state/held-keys'
import { announce, forgetSpoken, warnOf } from '../state/notices.svelte'
import { t } from '../state/profile.svelte'
import { playSound } from '../ui/sound'
import { Hints } from './hints.svelte'
import { describeEvents, headline, resultFor, seatingOf } from './narration'

/** IPC, or a WebSocket. It rejects with a message that is ready to show. */
export type SeatConnection = <Name extends SeatChannel>(
  channel: Name,
  payload: SeatPayload<Name>,
  options?: { signal?: AbortSignal },
) => Promise<SeatAnswers[Name]>

/** What a board keeps outlasts a reload if it has these. */
interface Restorable {
  save?(): unknown
  restore?(saved: unknown): void
}

export interface SavedDraft {
  about: string
  value: unknown
}

/** The events of the moves between two frames, and of what the second is ahead by, less any that were shown ahead. */
function eventsBetween(before: TableFrame, frame: TableFrame): unknown[] {
  const events = frame.steps.slice(before.moveNumber - frame.moveNumber).flatMap((step) => step.events)
  const shown = before.race?.events ?? []
  const cameTrue = JSON.stringify(events.slice(0, shown.length)) === JSON.stringify(shown)
  return [...events.slice(cameTrue ? shown.length : 0), ...(frame.race?.events ?? [])]
}

export class TableClient {
  frame: TableFrame
  /** The events of the moves just made, to set in motion; empty after an undo or a jump. */
  latest: readonly unknown[]
  /** Why the last input did nothing. A new object each time, so that it is announced again. */
  refusal = $state.raw<{ message: string }>()

  readonly hints = new Hints((signal) => this.connection('seat:hint', { key: this.frame.key }, { signal }))

  /** The latest frame to arrive. It is held back while a request is on its way, which would soon outdate it. */
  private newest: TableFrame
  private unanswered = 0
  /** Moves that were sent after `frame`. A real-time board runs ahead, and may have several. */
  private movesAhead = 0
  private hasJumped = false
  private isHurried = false
  private premove: { move: unknown } | undefined
  private kept: { about: unknown; value: Restorable } | undefined

  constructor(
    readonly ui: GameUi,
    frame: TableFrame,
    readonly connection: SeatConnection,
    private reloaded?: SavedDraft,
  ) {
    this.newest = frame
    this.frame = $state.raw(frame)
    this.latest = $state.raw(frame.moveNumber === 0 ? frame.opening : [])
  }

  receive(frame: TableFrame | undefined): void {
    if (frame?.key === this.newest.key && frame.revision > this.newest.revision) this.newest = frame
    if (this.unanswered === 0 && this.newest.revision !== this.frame.revision) this.publish()
  }

  /** Frames wait while a request that answers with one is on its way. */
  async exchange(answer: Promise<TableFrame | undefined>): Promise<void> {
    this.unanswered++
    const frame = await answer.catch((error: unknown) => void warnOf(error))
    if (--this.unanswered === 0) this.movesAhead = 0
    this.receive(frame)
  }

  /** The table has gone from the screen. */
  leave(): void {
    this.premove = this.refusal = undefined
    this.latest = []
    if (this.frame.isShared) this.turnAway()
  }

  keep<Kept>(about: unknown, make: () => Kept): Kept {
    if (this.kept && this.kept.about === about) return this.kept.value as Kept
    const value = make() as Kept & Restorable
    if (this.reloaded?.about === JSON.stringify([this.frame.id, about])) value.restore?.(this.reloaded.value)
    this.reloaded = undefined
    this.kept = { about, value }
    return value
  }

  /** The move in the making, for a page that is about to be reloaded. */
  get draft(): SavedDraft {
    return { about: JSON.stringify([this.frame.id, this.kept?.about]), value: this.kept?.value.save?.() }
  }

  async play(move: unknown): Promise<boolean> {
    const { realTime } = this.ui.game.pacing
    const { can, race, turn, seats, ready, asides } = this.frame
    // Outside real time, a move made before the last is answered is a double click.
    if (this.movesAhead > 0 && !realTime) return false
    if (can.move || race?.claims.length || asides?.length) {
      // A real-time board commits its run as it pauses for a hint, which the answer must not then wipe out.
      if (realTime) this.hints.clear()
      return realTime ? this.send(move) : holdKeysDuring(this.send(move))
    }
    if (can.premove) {
      this.premove = { move: $state.snapshot(move) }
      this.hurry()
    } else if (turn !== undefined && !ready && seats.includes(PERSON) && seats[turn] !== PERSON)
      this.refuse(t.players.waitFor(seatingOf(this.frame).names[turn]))
    return can.premove === true
  }

  /** The hint's next step. After the last comes its move, or else it goes into the notes and another is asked for. */
  hint(): void {
    const { hints } = this
    if (hints.suggestion !== undefined) return void this.play(hints.suggestion)
    if (hints.isComplete) this.noteHint()
    hints.next()
    if (this.frame.can.move) hints.consult()
    else this.hurry()
  }

  note(notes: unknown): void {
    this.frame = { ...this.frame, notes }
    void this.exchange(this.connection('seat:note', { key: this.frame.key, notes }))
  }

  noteHint(): void {
    const offered = this.hints.explained?.notes
    if (offered) this.note(this.ui.notes?.add(this.frame.notes, offered))
    this.hints.clear()
  }

  refuse(message: string): void {
    this.refusal = { message }
    announce(message)
    playSound('refuse')
  }

  hurry(): void {
    if (this.isHurried || this.frame.can.move) return
    this.isHurried = true
    void this.act('hurry')
  }

  async jump(direction: 'undo' | 'redo'): Promise<void> {
    this.premove = undefined
    this.hasJumped = true
    this.hints.clear()
    await holdKeysDuring(this.act(direction))
    announce(direction === 'undo' ? t.table.undone : t.table.redone)
  }

  act(action: SeatAction): Promise<void> {
    // Or the board would act the move out again.
    if (action === 'proceed') this.frame = { ...this.frame, planned: undefined }
    return this.exchange(this.connection('seat:act', { key: this.frame.key, action }))
  }

  private async send(move: unknown): Promise<boolean> {
    const { key, moveNumber, view } = this.frame
    let [isAccepted, refused] = [false, undefined as MoveRefusal | undefined]
    const payload = { key, moveNumber: moveNumber + this.movesAhead++, move: $state.snapshot(move) }
    await this.exchange(
      this.connection('seat:move', payload).then((answer) => {
        refused = answer?.refused
        isAccepted = answer !== undefined && !refused
        if (isAccepted && !this.ui.game.pacing.realTime) this.hints.clear()
        return answer?.frame
      }),
    )
    if (refused?.why === 'illegal') this.refuse(this.ui.describeRejection(refused.rejection, view))
    if (refused?.why === 'wrong') this.refuse(refused.reason)
    if (refused?.why === 'beaten')
      this.refuse(
        refused.by === undefined ? t.guest.tooLate : t.guest.beaten(seatingOf(this.frame).names[refused.by]),
      )
    return isAccepted
  }

  private publish(): void {
    const [before, frame] = [this.frame, this.newest]
    const moves = this.hasJumped ? 0 : frame.moveNumber - before.moveNumber
    const isHandOver = frame.isShared && frame.seat !== before.seat
    const isSamePosition = !this.hasJumped && moves === 0 && !isHandOver
    if (isHandOver) this.turnAway()
    this.hasJumped = false
    // A board takes a new view for a new position, and would forget the cards that were picked.
    this.frame =
      isSamePosition && frame.can.move === before.can.move ? { ...frame, view: before.view } : frame
    if (isSamePosition) return
    this.refusal = undefined
    const events = moves > 0 ? eventsBetween(before, frame) : []
    // A move with nothing to tell, such as a chance let go, leaves the news as it is.
    if (moves <= 0 || events.length > 0) this.latest = events
    if (events.length > 0 || (moves > 0 && frame.outcome)) this.announceMove()
    // Someone else may have moved while a hint was showing.
    if (moves !== 0 && !frame.can.hurry) this.hints.clear()
    if (!frame.can.move) return
    const { premove } = this
    this.premove = undefined
    this.isHurried = false
    if (premove) void this.play(premove.move)
    else this.hints.consult()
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
      ? (resultFor(frame, outcome, seat) ?? 'finished')
      : latest.map((event) => ui.sound?.(event)).find(Boolean)
    if (sound && (outcome || !this.isHurried)) playSound(sound)
  }
}
