/** Puts the windowed app together. */
import { resolve } from 'node:path'
import { app, Menu, powerMonitor } from 'electron'
import * as v from 'valibot'
import { cli } from '@core/messages/cli'
import { Refusal } from '@core/contract/refusal'
import { fileName, STANDARD_INPUT } from '../files/errors'
import { moveChooser } from '../tables/choose-move'
import { Tables } from '../tables/tables'
import { Pool } from '../pool/pool'
import { spawnUtility } from '../pool/spawn'
import { History } from '../storage/history'
import { Players } from '../storage/players'
import { defaultsBecause, loadConfig } from '../storage/properties'
import { SettingsStore } from '../storage/settings-store'
import { Writer } from '../storage/writer'
import { botFolderOf } from './bots'
import { openFile, showSettingsNotices } from './files'
import { requestHandlers } from './handlers'
import { serveRequests } from './ipc'
import { lockProfile, type Lock } from './launch-lock'
import { keepLogIn } from './log'
import { MenuBar } from './menu'
import { Page } from './page'
import { followPlayer } from './players'
import { LiveProfile } from './profile'
import { declareScheme, servePage } from './protocol'
import type { Services } from './services'
import { openWindow, themeMenuBar } from './window'

/** What a launch asks for. A second launch hands its own to the first. */
const launchSchema = v.object({
  developer: v.boolean(),
  configFile: v.nullish(v.string()),
  file: v.nullish(v.string()),
})
type Launch = v.InferOutput<typeof launchSchema>

async function applyLaunch(
  { developer, configFile }: Launch,
  profile: LiveProfile,
  page: Page,
): Promise<void> {
  if (developer) profile.useDeveloperMode()
  if (!configFile) return
  const { settings, notices } = await loadConfig(configFile).catch((error: unknown) =>
    defaultsBecause(configFile, error),
  )
  profile.useConfig(fileName(configFile, profile.t), settings)
  showSettingsNotices(page, notices)
}

/** Whatever is still to be written gets its last try before the app ends. */
function saveAtQuit({ pool, writer }: Services): void {
  app.on('will-quit', (event) => {
    event.preventDefault()
    pool.close()
    void writer.flush().then(() => app.exit())
  })
  // The library that writes files hooks these signals, which would otherwise end the app on the spot.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => app.quit())
}

async function open(directory: string, launch: Launch, lock: Lock): Promise<void> {
  const page: Page = new Page(() => profile.t)
  process.on('uncaughtException', (error) => page.failure(error))
  process.on('unhandledRejection', (error) => page.failure(error))
  if (typeof lock !== 'string') page.cannotWrite(lock.folder, lock.error)

  const writer = new Writer(page)
  const store = new SettingsStore(directory)
  const memory = store.open(writer)
  showSettingsNotices(page, store.notices)
  const profile = new LiveProfile(store, memory, writer)
  themeMenuBar(profile.current)
  await Promise.all([app.whenReady(), profile.loadLanguage()])
  await applyLaunch(launch, profile, page)

  servePage()
  const window = openWindow(profile, page)
  const pool = new Pool(spawnUtility, () => profile.current.language)
  const history = new History(directory, pool, writer)
  history.listeners.add(() => page.send({ type: 'history-changed' }))
  const players = new Players(memory, history, writer)
  const tables = new Tables({
    profile,
    savesOf: (player) => players.savesOf(player),
    history,
    pool,
    chooseMove: moveChooser({
      pool,
      readBot: (game, name) => botFolderOf({ page, writer }, game).toPlay(name),
      notice: (phrase) => page.notice(phrase),
    }),
    send: (event) => page.send(event),
  })
  const services: Services = { window, writer, page, profile, pool, history, players, tables }
  followPlayer(services)
  serveRequests(services, requestHandlers(services, new MenuBar(services)))

  function openNamed({ file }: Launch): void {
    if (file) openFile(services, file).catch((error: unknown) => page.failure(error))
  }
  openNamed(launch)

  app.on('second-instance', (_event, _argv, _directory, second) => {
    if (window.isMinimized()) window.restore()
    window.show()
    window.focus()
    if (v.is(launchSchema, second)) void applyLaunch(second, profile, page).then(() => openNamed(second))
  })
  powerMonitor.on('suspend', () => page.send({ type: 'suspended' }))
  app.on('window-all-closed', () => app.quit())
  saveAtQuit(services)
}

export function startApp({ developer, configFile, file }: Launch): void {
  const isPiped = configFile === STANDARD_INPUT
  const launch = {
    developer,
    configFile: configFile && !isPiped ? resolve(configFile) : null,
    file: file ? resolve(file) : null,
  }
  const directory = app.getPath('userData')
  const lock = lockProfile(directory, () => app.requestSingleInstanceLock(launch))
  if (lock === 'held-by-another') {
    if (isPiped) throw new Refusal(() => cli.pipedToOpenWindow)
    return app.exit()
  }

  if (lock === 'taken') keepLogIn(directory)
  // Spares Electron building a default menu that is replaced at once.
  Menu.setApplicationMenu(null)
  declareScheme()
  void open(directory, isPiped ? { ...launch, configFile } : launch, lock)
}
