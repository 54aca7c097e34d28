<!-- For a game that has hand histories: saves the hands as one seat saw them. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import type { Seat } from '@core/contract/seats'
  import { gameById } from '@core/games'
  import type { Match } from '@core/match/match'
  import { request } from '../../state/bridge'
  import { useKeys } from '../../state/keys.svelte'
  import { warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'

  /** `source` is a finished match, or the key of the table at which one goes on. */
  const { game, source, seat }: { game: string; source: Match | number; seat: Seat } = $props()
  const isOffered = $derived(gameById(game).handHistoryExtensions !== undefined)
  const run = (): unknown => request('hands:export', { source, seat }).catch(warnOf)

  useKeys(() => [isOffered && { keys: ['e'], run }])
</script>

{#if isOffered}<Button icon={Download} key="e" onclick={run}>{t.hands.export}</Button>{/if}
