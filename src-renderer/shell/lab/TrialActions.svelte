<!-- What can be done with a finished run: watch one of its games, or export it. -->
<script lang="ts">
  import type { Trial } from '@core/lab/plan'
  import type { Tally } from '@core/lab/tally'
  import { request } from '../../state/bridge'
  import { warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { lab, type ExportFormat } from './lab.svelte'

  const { trial, number, tally }: { trial: Trial; number: number; tally: Tally } = $props()

  let gameNumber = $state(1)

  const formats = $derived.by((): ExportFormat[] => {
    const offer = lab.offers.find(({ game }) => game === trial.game)
    return [
      'json',
      'csv',
      ...(offer?.hasClassicReport ? (['classic'] as const) : []),
      ...(offer?.hasLog ? (['log'] as const) : []),
    ]
  })

  async function watch(index: number): Promise<void> {
    const back = navigation.screen
    const match = await request('lab:match', { trial, index })
    if (navigation.screen === back) go({ name: 'review', match, title: t.lab.replayOf(index + 1), back })
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    watch(gameNumber - 1).catch(warnOf)
  }
</script>

<form class="stack" {onsubmit}>
  <h3>{t.lab.watch}</h3>
  <div class="cluster">
    <Button onclick={() => watch(tally.shortest).catch(warnOf)}>{t.lab.shortest}</Button>
    <Button onclick={() => watch(tally.longest).catch(warnOf)}>{t.lab.longest}</Button>
  </div>
  <div class="cluster numbered">
    <NumberField
      label={t.lab.gameNumber}
      value={gameNumber}
      min={1}
      max={tally.games}
      onchange={(value) => (gameNumber = value)}
    />
    <Button type="submit">{t.lab.open}</Button>
  </div>
</form>

<div class="stack" role="group" aria-label={t.lab.export}>
  <h3>{t.lab.export}</h3>
  <div class="cluster">
    {#each formats as format (format)}
      <Button disabled={lab.writing !== undefined} onclick={() => lab.export(number, format)}>
        {t.lab.formats[format]}
      </Button>
    {/each}
  </div>
</div>

<style>
  .stack {
    gap: 0.4rem;
  }

  .numbered {
    align-items: end;
    font-size: 0.93rem;
  }

  .numbered :global(.words) {
    flex-basis: auto;
  }
</style>
