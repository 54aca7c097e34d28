import { clipboard } from 'electron'
import type { TABLE_REQUESTS, TableAction } from '@core/api/tables'
import { Refusal } from '@core/contract/refusal'
import { PERSON } from '@core/contract/seats'
import { findGame, gameById } from '@core/games'
import { readGameCode, writeGameCode } from '@core/match/game-code'
import { Referee } from '@core/match/referee'
import { settingsIn } from '@core/profile/settings'
import type { DailyName } from '@core/profile/slots'
import type { Table } from '../tables/table'
import type { Tables } from '../tables/tables'
import { Cancelled } from '../pool/pool'
import type { Handlers } from './handler'
import type { Services } from './services'

/** Gives the table that the window is to show next, if that is another. */
function act(tables: Tables, table: Table, action: TableAction): Table {
  if (action === 'undo' && tables.canRestore(table)) return tables.restore(table)
  // The host's haste would cost the guests their sight of the computers' moves.
  if (action === 'hurry' && table.guests) return table
  if (action === 'hurry' || action === 'proceed') table.computers[action]()
  else if (action === 'lift') table.curtain.lift()
  else table[action]()
  return table
}

export function tableHandlers({ tables, profile, pool }: Services): Handlers<keyof typeof TABLE_REQUESTS> {
  let { developerMode } = profile.current.settings
  profile.onChange(({ settings }) => {
    if (settings.developerMode !== developerMode) for (const table of tables.all) table.sendFrame()
    developerMode = settings.developerMode
  })

  /** What was asked of a table that has since been replaced is of no more use. */
  function tableWith(key: number): Table {
    const table = tables.withKey(key)
    if (!table) throw new Cancelled()
    return table
  }

  return {
    'table:takeStock': (date) => tables.takeStock(date),
    async 'table:open'(name) {
      if (name === 'hosted') return tableWith(tables.hosted()?.key ?? 0).frame()
      const game = findGame(name)
      return (game ? tables.open(game.id) : await tables.openDaily(name as DailyName)).frame()
    },
    'table:openLate': async (name) => (await tables.openDaily(name, true)).frame(),
    'table:new'({ game, setup }) {
      if (setup) {
        const setups = { ...profile.current.memory.setups, [game]: setup }
        profile.change({ settings: settingsIn(gameById(game), setup.options), memory: { setups } })
      }
      return (setup ? tables.dealAfresh(game) : tables.dealAgain(game)).frame()
    },
    'table:code'(code) {
      const deal = readGameCode(code)
      if (typeof deal === 'string') throw new Refusal((t) => t.table.code[deal])
      return tables.dealFromCode(deal).frame()
    },
    'table:retry': ({ match, from }) => tables.retry(match, from).frame(),

    'table:move'({ key, moveNumber, move }) {
      const table = tables.withKey(key)
      return table && { refused: table.playForPerson(moveNumber, move), frame: table.frame() }
    },
    'table:act'({ key, action }) {
      const table = tables.withKey(key)
      const next = table && act(tables, table, action)
      // A table that is being left gets no frame, which in developer mode would count as a look at it.
      return action === 'hide' ? undefined : next?.frame()
    },
    'table:note'({ key, seat, notes }) {
      const table = tables.withKey(key)
      table?.note(seat, notes)
      return table?.frame()
    },

    async 'table:hint'(key, { signal }) {
      const table = tableWith(key)
      // On any other turn the coach would be looking at someone else's hand.
      const hint =
        table.isPersonsTurn && table.allowsHints
          ? await pool.quick('hint', table.match, { signal })
          : undefined
      if (!hint || signal.aborted || !tables.withKey(key)) return undefined
      table.markAssisted()
      table.sendFrame()
      return hint
    },
    async 'table:judgeRetry'(key, { signal }) {
      const { match, fixedMoves: from } = tableWith(key)
      if (!match.retry || match.cursor <= from) return undefined
      const { decisions } = await pool.background(
        'review',
        { match: { ...match, cursor: from + 1 }, from },
        { signal },
      )
      return decisions.at(0)
    },
    async 'table:copyCode'(key) {
      const { match, guests } = tableWith(key)
      if (guests) throw new Refusal((t) => t.hosting.noCodes)
      const code = writeGameCode(match)
      await clipboard.writeText(code)
      return code
    },
    'table:reviewSoFar'(key, { signal, progress }) {
      const { match, reviewable: cursor } = tableWith(key)
      return pool.background(
        'review',
        { match: { ...match, cursor }, from: 0 },
        { signal, onProgress: progress },
      )
    },
    // The seed would tell of the hands to come, so the window gets frames and not the match.
    'table:pastFrame'({ key, cursor }) {
      const { match, reviewable, referee } = tableWith(key)
      if (reviewable === 0 || cursor > reviewable) throw new Cancelled()
      return new Referee(referee.game, { ...match, cursor }).frame(match.seats.indexOf(PERSON))
    },
    'table:finishedMatch'(key) {
      const { turn, match } = tableWith(key).referee
      if (turn !== undefined) throw new Cancelled()
      return match
    },
  }
}
