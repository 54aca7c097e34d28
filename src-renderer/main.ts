import { mount } from 'svelte'
import App from './shell/App.svelte'
import { go, navigation, startNavigation } from './shell/navigation.svelte'
import { loadScreen } from './shell/screens'
import { openSlot, today } from './shell/table/tables.svelte'
import { request } from './state/bridge'
import { send } from './state/notices.svelte'
import { setProfile } from './state/profile.svelte'
import './ui/tokens.css'
import './ui/base.css'

/** What starts any sooner takes a core from the painting. A hidden window is never painted, so the wait has a limit. */
function firstPaint(): Promise<void> {
  return new Promise((painted) => {
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName('first-contentful-paint').length > 0) painted()
    }).observe({ type: 'paint', buffered: true })
    setTimeout(painted, 500)
  })
}

/** Not at the top level: what it waits for imports this file's chunk, which would then wait for it. */
async function start(): Promise<void> {
  const profile = await request('app:start', undefined)
  const { lastSlot } = profile.memory
  const spoken = setProfile(profile)
  startNavigation(async (screen) => void (await Promise.all([loadScreen(screen), spoken])))
  if (lastSlot) await openSlot(lastSlot)
  if (navigation.screen.name === 'home') await go({ name: 'home' })
  mount(App, { target: document.body })

  await firstPaint()
  send('app:painted', undefined)
  send('table:loadSaves', today())
}

void start()
