<script lang="ts">
  import Flask from '@lucide/svelte/icons/flask-conical'
  import { warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Progress from '../../ui/Progress.svelte'
  import { labActivity } from './activity.svelte'
  import AnswerCard from './AnswerCard.svelte'
  import type { LabForm } from './form.svelte'
  import { lab } from './lab.svelte'
  import QuestionForm from './QuestionForm.svelte'
  import RunResults from './RunResults.svelte'

  const { form, formId }: { form: LabForm; formId: string } = $props()

  $effect(() => {
    if (!lab.showsLive && lab.shown && lab.shown.conclusion.language !== t.language)
      lab.reword().catch(warnOf)
  })
</script>

<div class="ask">
  <QuestionForm {form} id={formId} />
  <div class="stack">
    {#if lab.running && !lab.showsLive}
      <div class="card behind">
        <span>{t.lab.runs.goesOn}</span>
        <Progress label={t.lab.running} share={labActivity.share ?? 0} />
        <Button onclick={() => lab.showLive()}>{t.lab.runs.showIt}</Button>
      </div>
    {/if}
    {#if lab.showsLive || lab.shown}
      <AnswerCard />
      {#if lab.shown}
        {#key lab.shown.run.id}<RunResults shown={lab.shown} />{/key}
      {/if}
    {:else}
      <div class="card stack empty-card">
        <Flask size="2.5rem" strokeWidth={1.5} />
        <h2>{t.lab.questions[form.question]}</h2>
        <p>{t.lab.empty}</p>
      </div>
    {/if}
  </div>
</div>

<style>
  .ask {
    display: grid;
    grid-template-columns: clamp(18rem, 25vw, 21rem) minmax(0, 1fr);
    gap: 0.8rem;
    align-items: start;
  }

  .behind {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.8rem;
    align-items: center;
    padding-block: 0.5rem;
  }

  h2 {
    color: var(--ink);
    font-size: 1.4rem;
  }

  @media (width < 760px) {
    .ask {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
