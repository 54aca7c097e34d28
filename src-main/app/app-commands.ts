import { app, dialog } from 'electron'
import type { AppCommand } from '@core/api/commands'
import { ZOOM_STEPS } from '@core/profile/preferences'
import { writeText } from '../files/write'
import { writeProperties } from '../storage/properties'
import { askWhatToOpen, saveAs } from './dialogs'
import { HISTORY_EXTENSION, importSettings, openFile, SETTINGS_EXTENSION } from './files'
import { importHistory } from './players'
import type { Services } from './services'

export async function runAppCommand(services: Services, command: AppCommand): Promise<void> {
  const { window, page, profile, history } = services
  const { settings, preferences, memory } = profile.current
  const { menu, shell } = profile.t
  const settingsFiles = { name: menu.settingsFiles, extensions: [SETTINGS_EXTENSION] }
  const historyFiles = { name: menu.historyFiles, extensions: [HISTORY_EXTENSION] }

  async function read(chosen: Promise<string | undefined>, use: typeof openFile): Promise<void> {
    const file = await chosen
    if (file) await use(services, file)
  }

  function writeSettings(file: string): Promise<void> {
    return writeText(file, writeProperties(profile.chosenSettings))
  }

  function writeHistory(file: string): Promise<void> {
    const onProgress = page.progress((t, share) => t.notices.exporting(t.formats.percent(share)))
    return history.exportTo(file, onProgress)
  }

  function zoom(steps: number): void {
    profile.change({ memory: { zoom: ZOOM_STEPS[ZOOM_STEPS.indexOf(memory.zoom) + steps] } })
  }

  const actions: Record<AppCommand, () => unknown> = {
    open: () => read(askWhatToOpen(services), openFile),
    importSettings: () => read(askWhatToOpen(services, settingsFiles), importSettings),
    importHistory: () => read(askWhatToOpen(services, historyFiles), importHistory),
    exportSettings: () => saveAs(services, `params.${SETTINGS_EXTENSION}`, writeSettings, menu.settingsFiles),
    exportHistory: () =>
      saveAs(services, `parlour-history.${HISTORY_EXTENSION}`, writeHistory, menu.historyFiles),
    zoomIn: () => zoom(1),
    zoomOut: () => zoom(-1),
    zoomReset: () => profile.change({ memory: { zoom: 1 } }),
    sound: () => profile.change({ preferences: { sound: !preferences.sound } }),
    developerMode: () => profile.change({ settings: { developerMode: !settings.developerMode } }),
    about: () =>
      dialog.showMessageBox(window, {
        title: app.name,
        message: `${app.name} · ${menu.version(app.getVersion())}`,
        detail: `${shell.tagline}\n${menu.trademarks}`,
        buttons: [shell.close],
      }),
  }
  await actions[command]()
}
