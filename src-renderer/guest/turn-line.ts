/** What the bar over a guest's board says. */
import type { TableFrame } from '@core/api/seat'
import { GUEST, PERSON, SPECTATOR, type Seat } from '@core/contract/seats'
import { headline, seatingOf } from '../table/narration'
import { t } from '../state/profile.svelte'

interface TurnLine {
  text: string
  /** Whose emblem goes beside it. */
  about?: Seat
  /** In smaller letters, under it. */
  note?: string
}

/** The last to hold the table up is named. More names would not fit. */
function waitingFor(frame: TableFrame, ready: readonly Seat[]): string {
  const { seats, seat: own, attendance } = frame
  const excused = [own, ...ready, ...(attendance?.standIns ?? []), ...(attendance?.away ?? [])]
  const awaited = seatingOf(frame).names.filter(
    (_, seat) => [GUEST, PERSON].includes(seats[seat]) && !excused.includes(seat),
  )
  return awaited.length === 1 ? t.guest.waitingFor(awaited[0]) : t.guest.waitingForOthers
}

export function turnLine(frame: TableFrame): TurnLine {
  const { turn, seat, outcome, attendance, can, ready } = frame
  const isWatching = seat === SPECTATOR
  const own = isWatching ? undefined : seat
  if (turn === undefined) {
    const winner = outcome?.results.includes('win') ? outcome.results.indexOf('win') : undefined
    return {
      text: outcome ? headline(frame, outcome) : t.table.gameOver,
      about: own ?? winner,
      note: attendance?.wantRematch.includes(seat) ? waitingFor(frame, attendance.wantRematch) : undefined,
    }
  }
  const note = isWatching ? t.guest.watching : undefined
  if (attendance?.standIns.includes(seat)) return { text: t.guest.standIn, about: own }
  if (ready) return { text: can.move ? t.guest.whenReady : waitingFor(frame, ready), about: own, note }
  if (frame.isDealing) return { text: t.guest.dealing, about: own, note }
  if (can.move) return { text: t.guest.yourTurn, about: turn }
  const name = seatingOf(frame).names[turn]
  if (attendance?.standIns.includes(turn)) return { text: t.guest.standsInFor(name), about: turn, note }
  const isAway = attendance?.away.includes(turn)
  return { text: (isAway ? t.hosting.isAway : t.guest.playing)(name), about: turn, note }
}
