<!-- What can be done with a finished run: watch one of its games, or export it. -->
<script lang="ts">
  import type { Payload } from '@core/api'
  import type { Trial } from '@core/lab/plan'
  import type { Tally } from '@core/lab/tally'
  import { ask, request } from '../../state/bridge'
  import { notify, warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Progress from '../../ui/Progress.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { lab } from './lab.svelte'

  type Format = Payload<'lab:export'>['format']

  const { trial, number, tally }: { trial: Trial; number: number; tally: Tally } = $props()

  let gameNumber = $state(1)
  let writing = $state.raw<{ share: number; stop: () => void }>()

  const formats = $derived.by((): Format[] => {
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

  function exportAs(format: Format): void {
    const stop = ask(
      'lab:export',
      { trial: number === 0 ? 0 : 1, format },
      {
        onProgress: (share) => (writing = { share, stop }),
        done: () => (writing = undefined),
        failed(message) {
          writing = undefined
          notify(message, 'warning')
        },
      },
    )
  }

  function cancelExport(): void {
    writing?.stop()
    writing = undefined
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
      <Button disabled={writing !== undefined} onclick={() => exportAs(format)}>
        {t.lab.formats[format]}
      </Button>
    {/each}
    {#if writing}<Button onclick={cancelExport}>{t.shell.cancel}</Button>{/if}
  </div>
  {#if writing}<Progress label={t.lab.export} share={writing.share} />{/if}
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
