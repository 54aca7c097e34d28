import { clipboard } from 'electron'
import type { ReviewSoFar } from '@core/review/review'
import { GAME_CODE_LIMIT } from '@core/match/game-code'
import { compileCache } from '../system/compile-cache'
import { runAppCommand } from './app-commands'
import { botHandlers } from './bots'
import { gameLogHandlers } from './game-log'
import type { Handlers } from './handler'
import { handHandlers } from './hands'
import { historyHandlers } from './history'
import { greetHost, hostingHandlers } from './hosting'
import { labHandlers } from './lab'
import { log } from './log'
import type { MenuBar } from './menu'
import { checkHistory } from './players'
import { practiceHandlers } from './practice'
import type { Services } from './services'
import { seatHandlers, tableHandlers } from './tables'

export function requestHandlers(services: Services, menuBar: MenuBar): Handlers {
  const { window, page, profile, pool, tables } = services
  return {
    'app:start'() {
      // A page that was reloaded never said that it had left its table.
      for (const table of tables.all) table.hide()
      page.attach(window.webContents)
      return profile.current
    },
    async 'app:painted'() {
      page.release()
      await greetHost(services)
      await pool.quick('warmUp', tables.all.at(0)?.match.game)
      compileCache.flushCompileCache()
      void checkHistory(services)
    },
    'app:command': (command) => runAppCommand(services, command),
    'app:enable': (commands) => menuBar.enable(commands),
    'app:warn': (message) => log('warn', message),

    'clipboard:write': (text) => clipboard.writeText(text),
    // Only game codes are pasted; one character more shows that a text is too long to be one.
    'clipboard:read': async () => (await clipboard.readText()).slice(0, GAME_CODE_LIMIT + 1),

    'profile:change': (change) => profile.change(change),

    'think:review': (match, { signal, progress }) =>
      pool.background('review', match, { signal, onProgress: (_, soFar) => progress(soFar as ReviewSoFar) }),

    ...seatHandlers(services),
    ...tableHandlers(services),
    ...historyHandlers(services),
    ...practiceHandlers(services),
    ...hostingHandlers(services),
    ...labHandlers(services),
    ...botHandlers(services),
    ...gameLogHandlers(services),
    ...handHandlers(services),
  }
}
