<!-- Whom the bot plays, and the key that starts it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import Square from '@lucide/svelte/icons/square'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import { botPlayer } from '@core/contract/seats'
  import { bots } from '../../state/bots.svelte'
  import { isMac } from '../../state/bridge'
  import { t } from '../../state/profile.svelte'
  import Advanced from '../../ui/Advanced.svelte'
  import Button from '../../ui/Button.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Switch from '../../ui/Switch.svelte'
  import RuleFields from '../lab/RuleFields.svelte'
  import type { Draft } from './draft.svelte'

  const { draft }: { draft: Draft } = $props()
  const id = $props.id()
  const players = $derived(
    bots.choices(draft.game, []).filter(({ value }) => value !== botPlayer(draft.name)),
  )
  const version = $derived(draft.earlier.find(({ number }) => number === draft.rival))

  // The bot that it was to play may have been deleted.
  $effect(() => {
    if (!version && !players.some(({ value }) => value === draft.rival)) draft.rival = players[0].value
  })

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(isMac ? event.metaKey : event.ctrlKey) || event.repeat) return
    if (!document.querySelector('dialog[open]')) void draft.run()
  }
</script>

<svelte:window {onkeydown} />

<section class="card stack tight">
  <div class="one-line">
    <label for={id}>{t.bots.opponent}</label>
    <select {id} class="text-input" bind:value={() => draft.rival, (rival) => (draft.rival = rival)}>
      {#each players as { value, label } (value)}<option {value}>{label}</option>{/each}
      {#if draft.earlier.length > 0}
        <optgroup label={t.bots.earlier}>
          {#each draft.earlier as { number } (number)}<option value={number}>
              {t.bots.version(number)}
            </option>{/each}
        </optgroup>
      {/if}
    </select>
    {#if version && draft.canRestore(version)}
      <Button kind="quiet" icon={Undo2} label={t.bots.restore} onclick={() => draft.restore(version)} />
    {/if}
  </div>
  <Advanced title={t.bots.setup}>
    {const { setup } = $derived(draft)}
    {const { offer } = $derived(setup)}
    <RuleFields {offer} options={setup.options} onchange={(options) => (setup.options = options)} />
    {#if offer.playerRange.max > 2}
      <NumberField
        label={t.bots.table}
        value={setup.seats}
        min={2}
        max={offer.playerRange.max}
        onchange={(seats) => (setup.seats = seats)}
      />
    {/if}
    <Switch
      label={t.bots.newSeed}
      value={setup.isSeedFresh}
      onchange={(isFresh) => (setup.isSeedFresh = isFresh)}
    />
    {#if !setup.isSeedFresh}
      <NumberField
        label={t.lab.seed}
        value={setup.seed}
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        onchange={(seed) => (setup.seed = seed)}
      />
    {/if}
  </Advanced>
  {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
  <Button
    disabled={!draft.isRunning && draft.problem !== undefined}
    kind={draft.isRunning ? 'plain' : 'primary'}
    icon={draft.isRunning ? Square : Play}
    key={draft.isRunning ? undefined : 'Ctrl+Enter'}
    onclick={() => (draft.isRunning ? draft.stop() : draft.run())}
  >
    {draft.isRunning ? t.bots.stop : t.bots.test}
  </Button>
  {#if !draft.test}<p class="muted">{t.bots.hint} {t.bots.editorHelp}</p>{/if}
</section>

<style>
  label {
    font-weight: 500;
  }

  select {
    flex: 1;
  }

  p {
    font-size: 0.82rem;
  }
</style>
