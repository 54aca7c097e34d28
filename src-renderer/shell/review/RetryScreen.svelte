<!-- A decision again, on a table of its own, so that the game in the slot stays as it is. -->
<script lang="ts">
  import { untrack, tick } from 'svelte'
  import type { Marking } from '@core/api/seat'
  import type { Match } from '@core/match/match'
  import type { ReviewedDecision } from '@core/review/review'
  import { interrupt } from '../../state/commands.svelte'
  import { holdKeysDuring } from '../../state/held-keys'
  import { useKeys, focusStage } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { goBack } from '../navigation.svelte'
  import type { TableClient } from '../../table/table-client.svelte'
  import { tableNamed, takeSeat } from '../table/tables.svelte'
  import TableScreen from '../table/TableScreen.svelte'

  const props: { match: Match; decision: ReviewedDecision } = $props()
  const { match, decision } = untrack(() => ({ ...props }))
  const { index } = decision

  let table = $state.raw<TableClient>()

  async function reopen(): Promise<void> {
    await holdKeysDuring(takeSeat(match.game, 'table:retry', { match, from: index }))
    table = tableNamed('exercise')
    await tick()
    focusStage()
  }
  void reopen()

  let answerShown = $state(false)
  const answer = $derived(table?.frame.answer)
  const hasTried = $derived(answer !== undefined)

  function describe({ isRight, judgement }: Marking): string {
    if (!judgement) return t.coach.retryMissed
    const short = judgement.cost < decision.cost ? t.coach.retryBetter : t.coach.retryMissed
    // Named, since the game goes on and this is about that move alone.
    return `${t.coach.retryTried(judgement.played)} ${isRight ? t.coach.retryFound : short}`
  }

  const prompt = $derived(t.coach.retryPrompt(decision.played))
  const status = $derived(answer ? (answer.marking ? describe(answer.marking) : answer.failure) : prompt)
  $effect(() => {
    if (status && status !== prompt) untrack(interrupt)
    announce(status ?? '')
  })

  function showAnswer(): void {
    if (hasTried) void reopen()
    answerShown = true
    announce(t.coach.retryAnswer(decision.best))
  }

  // These keys are free in every game.
  useKeys(() => [
    hasTried && { keys: ['t'], label: t.coach.retryAgain, run: reopen },
    !answerShown && { keys: ['v'], run: showAnswer },
  ])
</script>

{#key table}
  {#if table}
    <TableScreen
      {table}
      title={t.coach.retryTitle}
      highlights={answerShown && !hasTried ? { suggestion: decision.bestMove } : undefined}
    >
      {#snippet aside()}
        <section class="card stack" aria-label={t.coach.retryTitle}>
          <p>{status ?? t.coach.thinking}</p>
          {#if answerShown}<p><strong>{t.coach.retryAnswer(decision.best)}</strong></p>{/if}
          <div class="buttons">
            {#if hasTried}<Button key="t" onclick={reopen}>
                {t.coach.retryAgain}
              </Button>{/if}
            {#if !answerShown}<Button key="v" onclick={showAnswer}>{t.coach.retryShow}</Button>{/if}
            <Button key="Escape" onclick={goBack}>{t.coach.backToReview}</Button>
          </div>
        </section>
      {/snippet}
    </TableScreen>
  {/if}
{/key}

<style>
  section {
    background: var(--accent-soft);
  }

  .buttons {
    display: grid;
    gap: 0.35rem;
  }
</style>
