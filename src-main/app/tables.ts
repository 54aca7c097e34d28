import { isDeepStrictEqual } from 'node:util'
import { SEAT_REQUESTS, type SeatChannel } from '@core/api/seat'
import type { ReviewSoFar } from '@core/review/review'
import type { TABLE_REQUESTS } from '@core/api/tables'
import type { Setup } from '@core/contract/game'
import { Refusal } from '@core/contract/refusal'
import { familyOf, findGame, gameById, type AnyGame, type GameId } from '@core/games'
import { readGameCode } from '@core/match/game-code'
import { firstSetup } from '@core/profile/path'
import { withoutRungs } from '@core/profile/preferences'
import { DEFAULT_SETTINGS, settingsIn, settingsOf } from '@core/profile/settings'
import type { DailyName } from '@core/profile/slots'
import { Cancelled } from '../pool/pool'
import { windowFrame } from '../tables/frames'
import { answerSeat } from '../tables/seat'
import type { Table } from '../tables/table'
import type { Handlers } from './handler'
import type { Services } from './services'

/** The window sits wherever its curtain says. */
export function seatHandlers({ tables }: Services): Handlers<SeatChannel> {
  const handlerFor =
    (channel: SeatChannel): Handlers['seat:review'] =>
    (payload, { signal, progress }) => {
      const table = tables.withKey(payload.key)
      const occupant = table && { table, seat: table.curtain.viewer, frame: () => windowFrame(table) }
      return answerSeat(occupant, channel as 'seat:review', payload, {
        signal,
        onProgress: (_, soFar) => progress(soFar as ReviewSoFar),
      })
    }
  return Object.fromEntries(
    Object.keys(SEAT_REQUESTS).map((name) => [name, handlerFor(name as never)]),
  ) as never
}

export function tableHandlers({
  tables,
  profile,
  page,
  pool,
}: Services): Handlers<keyof typeof TABLE_REQUESTS> {
  let { developerMode } = profile.current.settings
  profile.onChange(({ settings }) => {
    if (settings.developerMode !== developerMode) for (const table of tables.all) table.sendFrame()
    developerMode = settings.developerMode
  })

  /** What was asked of a table that has since been replaced is of no more use. */
  function present(table: Table | undefined): Table {
    if (!table) throw new Cancelled()
    return table
  }

  function useRung(game: GameId, setup: Setup): void {
    profile.change({ memory: { rungSetups: { ...profile.current.memory.rungSetups, [game]: setup } } })
  }

  /** Never dealt it, and has chosen nothing for it. Where several play, the settings may be anyone's choice. */
  function isNewTo(game: AnyGame): boolean {
    const { settings, memory, configFile } = profile.current
    const isUsual = isDeepStrictEqual(settingsOf(game, settings), settingsOf(game, DEFAULT_SETTINGS))
    const isSetUp = game.id in memory.setups || game.id in memory.rungSetups
    const hasChosen = isSetUp || (!isUsual && memory.players.length === 1)
    return memory.guided && !hasChosen && !(configFile && game.settings) && !tables.hasDealt(game.id)
  }

  return {
    'table:loadSaves': (date) => tables.loadSaves(date),
    async 'table:open'(name) {
      if (name === 'hosted') return windowFrame(present(tables.hosted()))
      const game = findGame(name)
      // Its variants too, since they are first met in its options.
      for (const id of game ? familyOf(game.id) : []) if (isNewTo(gameById(id))) useRung(id, firstSetup(id))
      return windowFrame(game ? tables.open(game.id) : await tables.openDaily(name as DailyName))
    },
    'table:openLate': async (name) => windowFrame(await tables.openDaily(name, true)),
    'table:new'({ game, setup, isRung }) {
      const { memory } = profile.current
      if (setup && isRung) useRung(game, setup)
      else if (setup) {
        const rungSetups = withoutRungs(memory, ({ id }) => id === game)
        profile.change({
          settings: settingsIn(gameById(game), setup.options),
          memory: { setups: { ...memory.setups, [game]: setup }, rungSetups },
        })
      }
      return windowFrame(setup ? tables.dealAfresh(game) : tables.dealAgain(game))
    },
    'table:code'(code) {
      const deal = readGameCode(code)
      if (typeof deal === 'string') throw new Refusal((t) => t.table.code[deal])
      return windowFrame(tables.dealFromCode(deal))
    },
    'table:retry': ({ match, from }) => windowFrame(tables.retry(match, from)),
    async 'table:lesson'({ scene, ...lesson }) {
      const { stageScene } = await import('../tables/lesson')
      const { match, policy } = await stageScene(lesson, scene, profile.t)
      return windowFrame(tables.openExercise(match, policy))
    },
    'table:restore': (key) => windowFrame(tables.restore(present(tables.withKey(key)))),

    'table:show'(key) {
      const table = tables.withKey(key)
      table?.show()
      // At start-up that waits for the first frame.
      if (table && page.isDrawn) pool.quick('warmUp', table.match.game).catch(() => undefined)
      return table && windowFrame(table)
    },
    // It gets no frame, which in developer mode would count as a look at it.
    'table:hide': (key) => tables.withKey(key)?.hide(),
    'table:liftCurtain'(key) {
      const table = tables.withKey(key)
      table?.curtain.lift()
      return table && windowFrame(table)
    },
    'table:finishedMatch'(key) {
      const { turn, match } = present(tables.withKey(key)).referee
      if (turn !== undefined) throw new Cancelled()
      return match
    },
  }
}
