<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import Flask from '@lucide/svelte/icons/flask-conical'
  import { compareFindings } from '@core/lab/compare'
  import { trialProblem } from '@core/lab/plan'
  import { useKeys } from '../../state/keys.svelte'
  import { warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { bringIntoView } from '../../ui/in-view'
  import Page from '../../ui/Page.svelte'
  import Progress from '../../ui/Progress.svelte'
  import { lab, randomSeed } from './lab.svelte'
  import LabForm from './LabForm.svelte'
  import TrialResults from './TrialResults.svelte'

  const formId = $props.id()
  lab.load().catch(warnOf)

  const ready = $derived(lab.trials.length > 0 && !lab.trials.some(trialProblem))
  const timeLeft = $derived.by(() => {
    if (lab.secondsLeft === undefined) return ''
    return lab.secondsLeft < 90
      ? t.lab.secondsLeft(Math.ceil(lab.secondsLeft))
      : t.lab.minutesLeft(Math.round(lab.secondsLeft / 60))
  })

  useKeys(() => [
    lab.running
      ? { keys: ['c'], label: t.shell.cancel, run: () => lab.cancel() }
      : { keys: ['Enter'], label: t.lab.run, run: () => document.forms.namedItem(formId)?.requestSubmit() },
  ])
</script>

<Page title={t.commands.lab} subtitle={t.lab.tagline}>
  {#snippet actions()}
    <Button icon={Dices} kind="quiet" onclick={() => (lab.seed = randomSeed())}>{t.lab.newSeed}</Button>
    <!-- One button that changes, so that the focus stays on it. -->
    <Button
      kind={lab.running ? 'plain' : 'primary'}
      key={lab.running ? 'c' : 'Enter'}
      type="submit"
      form={formId}
      disabled={!lab.running && !ready}
      onclick={(event) => {
        if (!lab.running) return
        event.preventDefault()
        // Enter in a field counts as a click here too, and must not end a long run.
        if (event.detail > 0 || document.activeElement === event.currentTarget) lab.cancel()
      }}
    >
      {lab.running ? t.shell.cancel : t.lab.run}
    </Button>
  {/snippet}

  <div class="lab">
    {#if lab.offer}<LabForm offer={lab.offer} id={formId} />{/if}
    <div class="stack results">
      {#if lab.writing}
        <section class="card stack" aria-label={t.lab.export} {@attach bringIntoView}>
          <div class="cluster status">
            <span>{t.lab.export} · {t.lab.formats.log}</span>
            <Button onclick={lab.writing.cancel}>{t.shell.cancel}</Button>
          </div>
          <Progress label={t.lab.export} share={lab.writing.share} />
        </section>
      {/if}
      {#if !lab.plan}
        <div class="card stack empty">
          <Flask size="2.5rem" strokeWidth={1.5} />
          <p>{t.lab.empty}</p>
        </div>
      {:else}
        <section class="card stack" aria-label={t.lab.running}>
          {#if lab.running}
            <div class="cluster status">
              <span>{t.lab.progress(lab.gamesDone, lab.gamesPlanned)}</span>
              <span class="muted">{timeLeft}</span>
            </div>
            <Progress label={t.lab.running} share={lab.share} />
          {:else}
            <p>{lab.ending}</p>
          {/if}
          {#if lab.findings.length === 2}
            <h2>{t.lab.verdict.title}</h2>
            {#each compareFindings(lab.findings[0], lab.findings[1], t) as sentence, index (index)}<p>
                {sentence}
              </p>{/each}
          {/if}
        </section>
        <div class="trials">
          {#each lab.findings as findings, number (number)}
            {#if findings.report.games > 0}
              <TrialResults trial={lab.plan.trials[number]} {number} {findings} />
            {/if}
          {/each}
        </div>
      {/if}
    </div>
  </div>
</Page>

<style>
  .lab {
    display: grid;
    grid-template-columns: clamp(17.5rem, 25vw, 21rem) minmax(0, 1fr);
    gap: 0.8rem;
    align-items: start;
  }

  .results {
    grid-column: 2;
  }

  .empty {
    align-items: center;
    padding: 5rem 2rem;
    color: var(--muted);
    text-align: center;
  }

  .status {
    justify-content: space-between;
  }

  .trials {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17.5rem), 1fr));
    gap: 0.7rem;
    align-items: start;
  }

  @media (width < 760px) {
    .lab {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
