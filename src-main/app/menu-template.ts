/** The menu bar as data, so that it can be tested for every platform. */
import type { MenuItemConstructorOptions as Item } from 'electron'
import type { Profile } from '@core/api'
import { isAppCommand, SHORTCUTS, type Command, type PageCommand } from '@core/api/commands'
import { gameWords, PLACE_IDS } from '@core/games'
import type { Messages } from '@core/messages'

export interface MenuState {
  t: Messages
  profile: Pick<Profile, 'settings' | 'preferences'>
  platform: string
  enabled: readonly PageCommand[]
  run(command: Command): void
}

const SEPARATOR: Item = { type: 'separator' }

export function menuTemplate({ t, profile, platform, enabled, run }: MenuState): Item[] {
  const { menu } = t
  const mac = platform === 'darwin'

  function labelled(command: Command, label: string): Item {
    const shortcut = SHORTCUTS[command]
    // A bare letter as an accelerator would be taken from text fields; macOS cannot show one without that.
    const bare = shortcut?.length === 1
    // There, the page still hears these keys first; what it leaves must reach the roles that a text field needs.
    const hidden = mac && (bare || command === 'undo' || command === 'redo')
    return {
      id: command,
      label,
      accelerator: hidden ? undefined : shortcut?.replace('Ctrl', 'CmdOrCtrl'),
      registerAccelerator: !bare,
      enabled: isAppCommand(command) || enabled.includes(command),
      click: () => run(command),
    }
  }
  const item = (command: keyof Messages['commands']): Item => labelled(command, t.commands[command])
  const checkbox = (command: 'sound' | 'developerMode', checked: boolean): Item => ({
    ...item(command),
    type: 'checkbox',
    checked,
  })
  const when = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : [])
  const quit: Item = { role: 'quit', label: menu.quit, accelerator: 'CmdOrCtrl+Q' }

  return [
    ...when(mac, {
      label: 'Parlour',
      submenu: [
        item('about'),
        SEPARATOR,
        item('settings'),
        SEPARATOR,
        { role: 'hide', label: menu.hide },
        { role: 'hideOthers', label: menu.hideOthers },
        { role: 'unhide', label: menu.showAll },
        SEPARATOR,
        quit,
      ],
    }),
    {
      label: menu.file,
      submenu: [
        item('open'),
        SEPARATOR,
        item('importSettings'),
        item('exportSettings'),
        SEPARATOR,
        item('importHistory'),
        item('exportHistory'),
        ...when(mac, SEPARATOR, { role: 'close', label: menu.closeWindow }),
        ...when(!mac, SEPARATOR, item('settings'), SEPARATOR, quit),
      ],
    },
    {
      label: menu.edit,
      submenu: [
        item('undo'),
        item('redo'),
        // On macOS a text field has these keys only if the menu does.
        ...when(
          mac,
          SEPARATOR,
          { role: 'undo', label: menu.undoTyping },
          { role: 'redo', label: menu.redoTyping },
          { role: 'cut', label: menu.cut },
          { role: 'copy', label: menu.copy },
          { role: 'paste', label: menu.paste },
          { role: 'selectAll', label: menu.selectAll },
        ),
        SEPARATOR,
        item('copyCode'),
        item('pasteCode'),
      ],
    },
    {
      label: menu.game,
      submenu: [
        item('newGame'),
        item('options'),
        item('path'),
        item('hint'),
        item('review'),
        SEPARATOR,
        ...PLACE_IDS.map((id) => labelled(id, gameWords(t, id).name)),
        SEPARATOR,
        item('daily'),
        item('practice'),
        SEPARATOR,
        item('players'),
        item('host'),
      ],
    },
    {
      label: menu.view,
      submenu: [
        item('home'),
        item('history'),
        item('lab'),
        SEPARATOR,
        item('zoomIn'),
        item('zoomOut'),
        item('zoomReset'),
        { role: 'togglefullscreen', label: menu.fullScreen },
        SEPARATOR,
        checkbox('sound', profile.preferences.sound),
        checkbox('developerMode', profile.settings.developerMode),
        ...when(profile.settings.developerMode, { role: 'toggleDevTools', label: menu.developerTools }),
      ],
    },
    ...when(mac, { role: 'windowMenu', label: menu.window }),
    { role: 'help', label: menu.help, submenu: [item('help'), ...when(!mac, SEPARATOR, item('about'))] },
  ]
}
