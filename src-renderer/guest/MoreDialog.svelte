<!-- What the window has beside its board. -->
<script lang="ts">
  import { gameWords } from '@core/games'
  import LastRound from '../table/LastRound.svelte'
  import MatchLog from '../table/MatchLog.svelte'
  import { seatingOf } from '../table/narration'
  import Rules from '../table/Rules.svelte'
  import Scoreboard from '../table/Scoreboard.svelte'
  import type { TableClient } from '../table/table-client.svelte'
  import { changeProfile, profile, t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Switch from '../ui/Switch.svelte'
  import LeaveButton from './LeaveButton.svelte'

  const { table, onclose }: { table: TableClient; onclose: () => void } = $props()
  const { ui, frame } = $derived(table)
  const { name } = $derived(gameWords(t, frame.game))
  let looksBack = $state(false)
</script>

{#if looksBack}<LastRound {table} {onclose} />{:else}
  <Dialog title={name} {onclose}>
    <p class="muted">{ui.summarise(frame)}</p>
    {#if frame.outcome}<p>{ui.describeResult(frame.view, seatingOf(frame))}</p>{/if}
    {#if frame.finishedMoves > 0 && !frame.outcome}<Button onclick={() => (looksBack = true)}>
        {t.hosting.lastRound}
      </Button>{/if}
    <Scoreboard {frame} />
    <MatchLog {ui} {frame} />
    <Switch
      label={t.settings.sound}
      value={profile.preferences.sound}
      onchange={(sound) => changeProfile({ preferences: { sound } })}
    />
    <LeaveButton />
    <h2>{t.shell.help.rules}</h2>
    <Rules game={frame.game} setup={frame} />
  </Dialog>{/if}
