<!-- How the bot did: plainly better or worse, or what went wrong. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column'
  import { warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Progress from '../../ui/Progress.svelte'
  import { lab } from '../lab/lab.svelte'
  import { watch } from '../lab/watch'
  import type { Draft, BotTest } from './draft.svelte'
  import FaultReport from '../lab/FaultReport.svelte'

  const LOSSES_SHOWN = 6

  const { draft, test }: { draft: Draft; test: BotTest } = $props()
  const { outcome, rivalName } = $derived(test)
</script>

{#if draft.isRunning}
  <section class="card stack tight">
    <p>{t.bots.progress(t.formats.number(outcome?.games ?? 0))}</p>
    <Progress label={t.lab.running} share={outcome?.share ?? 0} />
  </section>
{:else if outcome?.fault}
  <section class="card stack tight"><FaultReport fault={outcome.fault} /></section>
{:else if outcome && outcome.games > 0}
  {const { standing, lost } = $derived(outcome)}
  <section class="card stack tight">
    <h2 class={standing}>{t.bots[standing](rivalName)}</h2>
    {#each outcome.verdict.lines as line, index (index)}<p>{line}</p>{/each}
    {#if !draft.isFresh}<p class="muted">{t.bots.stale}</p>{/if}
    {#if lost?.length}
      <h3>{t.bots.lost}</h3>
      <div class="losses">
        {#each lost.slice(0, LOSSES_SHOWN) as index (index)}
          <Button onclick={() => watch(outcome.run.plan.trial, index, 0)}>
            {t.bots.lostGame(index + 1)}
          </Button>
        {/each}
      </div>
    {:else if lost}
      <p class="muted">{t.bots.noneLost}</p>
    {/if}
    <div>
      <Button kind="quiet" icon={ChartColumn} onclick={() => lab.show(outcome.run).catch(warnOf)}>
        {t.bots.details}
      </Button>
    </div>
  </section>
{/if}

<style>
  section {
    overflow-wrap: anywhere;
    user-select: text;
  }

  h2 {
    font-size: 1.35rem;
    line-height: 1.2;
  }

  .better {
    color: var(--good);
  }

  .worse {
    color: var(--bad);
  }

  .losses {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
    gap: 0.35rem;
  }
</style>
