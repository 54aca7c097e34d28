<!-- The question and its answer in plain words, or how far the run has come. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import Play from '@lucide/svelte/icons/play'
  import RotateCw from '@lucide/svelte/icons/rotate-cw'
  import { gamesPlayed } from '@core/lab/results'
  import { TITLE_LIMIT } from '@core/lab/run'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { bringIntoView } from '../../ui/in-view'
  import Progress from '../../ui/Progress.svelte'
  import FaultReport from './FaultReport.svelte'
  import { labActivity } from './activity.svelte'
  import { setupText } from './captions'
  import { lab } from './lab.svelte'

  const games = $derived(gamesPlayed(lab.shown?.run.results ?? []))
  const timeLeft = $derived.by(() => {
    if (lab.secondsLeft === undefined) return ''
    return lab.secondsLeft < 90
      ? t.lab.secondsLeft(Math.ceil(lab.secondsLeft))
      : t.lab.minutesLeft(Math.round(lab.secondsLeft / 60))
  })
</script>

<section class="card stack tight" aria-label={t.lab.running}>
  {#if lab.showsLive || !lab.shown}
    <div class="one-line apart" {@attach bringIntoView}>
      <span>{t.lab.progress(games)}</span>
      <span class="muted">{timeLeft}</span>
    </div>
    <Progress label={t.lab.running} share={labActivity.share ?? 0} />
  {:else}
    {const { run, conclusion } = $derived(lab.shown)}
    {const { trial, question } = $derived(run.plan)}
    <div class="one-line apart">
      <input
        aria-label={t.lab.runs.title}
        title={t.lab.runs.title}
        placeholder={t.lab.questions[question]}
        maxlength={TITLE_LIMIT}
        value={run.title}
        onchange={({ currentTarget }) => lab.retitle(currentTarget.value.trim())}
      />
      <Button
        kind="quiet"
        icon={RotateCw}
        label={t.lab.runs.again}
        disabled={lab.running}
        onclick={() => lab.run(run.plan)}
      />
    </div>
    {#if lab.shown.fault}<FaultReport fault={lab.shown.fault} />{/if}
    {#if games > 0}
      <h2>{conclusion.verdict.headline}</h2>
      <div class="lines">
        {#each conclusion.verdict.lines as line, index (index)}<p>{line}</p>{/each}
      </div>
    {/if}
    <p class="muted setup">
      {setupText(trial)}<br />
      {#if run.ending === 'finished'}
        {t.lab.finished(games, String(trial.seed))}
      {:else}
        {(run.ending === 'fault' ? t.lab.faulted : t.lab.cancelled)(games)}
      {/if}
    </p>
    {#if games > 0 && (run.goal !== undefined || question === 'tournament')}
      <div class="cluster">
        {#if run.goal !== undefined}<Button
            icon={Play}
            disabled={lab.running}
            onclick={() => lab.resume(run)}
          >
            {t.lab.runs.resume}
          </Button>{/if}
        {#if question === 'tournament'}<Button icon={FileText} onclick={() => lab.export(run, 'report')}>
            {t.lab.runs.saveReport}
          </Button>{/if}
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }

  .apart {
    scroll-margin-top: 6rem;
  }

  .apart:has(input) {
    margin: -0.45rem -0.5rem -0.2rem -0.4rem;
  }

  input {
    flex: 1;
    min-width: 0;
    padding: 0.25rem 0.35rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--accent);
    font-weight: 600;
  }

  input:hover {
    border-color: var(--line-strong);
  }

  input::placeholder {
    color: inherit;
  }

  input:focus::placeholder {
    color: var(--muted);
    font-weight: 400;
  }

  h2 {
    font-size: 1.5rem;
    line-height: 1.2;
  }

  h2,
  .lines {
    user-select: text;
  }

  .lines {
    display: grid;
    gap: 0.25rem;
  }

  .setup {
    margin-top: 0.3rem;
    padding-top: 0.55rem;
    border-top: 1px solid var(--line);
    font-size: 0.82rem;
  }
</style>
