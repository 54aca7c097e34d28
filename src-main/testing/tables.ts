/** Tables with their thinking done in this process. */
import { newDeal } from '@core/contract/game'
import { gameById, loadMessages } from '@core/games'
import { newMatch } from '@core/match/match'
import { DEFAULT_MEMORY, DEFAULT_PREFERENCES } from '@core/profile/preferences'
import { DEFAULT_SETTINGS } from '@core/profile/settings'
import { en } from '@core/testing/english'
import { PRACTICE_JOBS } from '../jobs/practice'
import { TABLE_JOBS } from '../jobs/table'
import { moveChooser } from '../tables/choose-move'
import { frameFor, windowFrame } from '../tables/frames'
import { answerSeat } from '../tables/seat'
import { Table } from '../tables/table'

export function tableServices({ settings = {}, preferences = {}, memory = {} } = {}) {
  const run = async (name, input, { language = 'en' } = {}) =>
    ({ ...TABLE_JOBS, ...PRACTICE_JOBS })[name](input, { t: await loadMessages(language), progress() {} })
  const pool = { quick: run, background: run }
  const [entries, events] = [[], []]
  const current = {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    preferences: { ...DEFAULT_PREFERENCES, pace: 0, ...preferences },
    memory: { ...DEFAULT_MEMORY, ...memory },
  }
  return {
    entries,
    events,
    pool,
    profile: { current, t: en },
    history: { add: (entry) => entries.push(entry) },
    chooseMove: moveChooser({ pool }),
    send: (event) => events.push(event),
  }
}

/** Asks as the window would, or with `seat` as a guest would. */
export function askAt(table: Table, channel, payload = {}, seat?: number) {
  const frame = () => (seat === undefined ? windowFrame(table) : frameFor(table, seat))
  const occupant = { table, seat: seat ?? table.curtain.viewer, frame }
  return answerSeat(occupant, channel, { key: table.key, ...payload }, {})
}

/** Gives why it was refused, if it was. */
export async function moveAt(table: Table, move: unknown, seat?: number, moveNumber = table.match.cursor) {
  return (await askAt(table, 'seat:move', { moveNumber, move }, seat)).refused
}

export function openTable(
  { game, seats, seed, options = {}, moves = [] },
  policy,
  services = tableServices(),
) {
  const rules = gameById(game)
  const deal = newDeal(rules, { options: { ...rules.defaults.options, ...options }, seats }, seed)
  const match = { ...newMatch({ game, ...deal }, { id: 'a', startedAt: 0 }), moves, cursor: moves.length }
  const attendance = { away: [], standIns: [] }
  const changes: number[] = []
  const table = new Table(game, match, policy, services, {
    changed: () => changes.push(performance.now()),
    sendToWindow() {},
    attendance: () => attendance,
  })
  table.show()
  table.wake()
  return { table, attendance, changes }
}
