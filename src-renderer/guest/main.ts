import { mount } from 'svelte'
import { profile, setProfile } from '../state/profile.svelte'
import { connection, LANGUAGE } from './connection.svelte'
import GuestApp from './GuestApp.svelte'
import '../ui/tokens.css'
import '../ui/base.css'
import './guest.css'

/** Not at the top level: the words' chunk imports this file's, which would then wait for it. */
async function start(): Promise<void> {
  connection.open()
  const { settings, preferences, memory } = profile
  await setProfile({ settings, preferences, memory, language: LANGUAGE, configFile: undefined })
  document.documentElement.lang = LANGUAGE
  document.getElementById('starting')?.toggleAttribute('hidden', true)
  mount(GuestApp, { target: document.body })
}

// The script in index.html says what is wrong.
if ((window as unknown as { mayStart(): boolean }).mayStart())
  start().catch(() => dispatchEvent(new Event('load-failed')))
