import { clipboard } from 'electron'
import { GAME_CODE_LIMIT } from '@core/game-code'
import { runAppCommand } from './app-commands'
import type { Handlers } from './ipc'
import { labHandlers } from './lab'
import { log } from './log'
import type { MenuBar } from './menu'
import type { Services } from './services'
import { unoLogHandlers } from './uno-log'

export function requestHandlers(services: Services, menuBar: MenuBar): Handlers {
  const { window, page, profile, pool, saves, history } = services
  return {
    'app:start': () => ({ profile: profile.current, saves: saves.matches }),
    'app:painted': () => {
      page.attach(window.webContents)
      return pool.quick('warmUp', undefined)
    },
    'app:command': (command) => runAppCommand(services, command),
    'app:enable': (commands) => menuBar.enable(commands),
    'app:warn': (message) => log('warn', message),

    'clipboard:write': (text) => clipboard.writeText(text),
    // Only game codes are pasted; one character more shows that a text is too long to be one.
    'clipboard:read': async () => (await clipboard.readText()).slice(0, GAME_CODE_LIMIT + 1),

    'profile:change': (change) => profile.change(change),
    'match:save': ({ slot, match }) => saves.save(slot, match),

    'history:add': (entry) => history.add(entry),
    'history:list': () => history.list(),
    'history:match': (id) => history.match(id),

    'think:move': (match, { signal }) => pool.quick('move', match, { signal }),
    'think:hint': (match, { signal }) => pool.quick('hint', match, { signal }),
    'think:review': (request, { signal, progress }) =>
      pool.background('review', request, { signal, onProgress: progress }),

    'poker:odds': (draw, { signal }) => pool.quick('drawOdds', draw, { signal }),

    ...labHandlers(services),
    ...unoLogHandlers(services),
  }
}
