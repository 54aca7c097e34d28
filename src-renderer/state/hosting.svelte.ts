/** The table that this window is hosting, if it is. The main process owns it. */
import type { HostChange, Hosting, HostingEvent } from '@core/api/hosting'
import { listen } from './bridge'
import { send } from './notices.svelte'

class HostingState {
  current = $state.raw<Hosting>()
  /** From before Parlour last stopped, while the host is being asked about it. */
  leftOpen = $state.raw<Extract<HostingEvent, { type: 'table-left-open' }>>()

  change(change: HostChange): void {
    send('host:change', change)
  }
}

export const hosting = new HostingState()

listen('hosting', (event) => (hosting.current = event.hosting))
listen('table-left-open', (event) => (hosting.leftOpen = event))
