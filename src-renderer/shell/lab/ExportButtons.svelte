<script lang="ts">
  import type { LabRun } from '@core/lab/run'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Progress from '../../ui/Progress.svelte'
  import { lab, type ExportFormat } from './lab.svelte'

  const { run }: { run: LabRun } = $props()

  const formats = $derived.by((): Exclude<ExportFormat, 'report'>[] => {
    const { hasClassicReport, hasLog } = lab.offerOf(run.plan.trial.game)
    return [
      'json',
      'csv',
      'rows',
      ...(hasClassicReport ? (['classic'] as const) : []),
      ...(hasLog ? (['log'] as const) : []),
    ]
  })
</script>

<div class="stack" role="group" aria-label={t.lab.export}>
  <h3>{t.lab.export}</h3>
  <div class="cluster">
    {#each formats as format (format)}
      <Button disabled={lab.writing !== undefined} onclick={() => lab.export(run, format)}>
        {t.lab.formats[format]}
      </Button>
    {/each}
  </div>
  {#if lab.writing}
    <div class="writing">
      <Progress label={t.lab.export} share={lab.writing.share} />
      <Button onclick={lab.writing.cancel}>{t.shell.cancel}</Button>
    </div>
  {/if}
</div>

<style>
  .writing {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.6rem;
    align-items: center;
  }
</style>
