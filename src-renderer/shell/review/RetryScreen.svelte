<!-- A decision again, on a table of its own, so that the game in the slot stays as it is. -->
<script lang="ts">
  import { untrack, tick } from 'svelte'
  import { isMistake, type Judgement } from '@core/contract/coach'
  import type { Match } from '@core/match/match'
  import type { ReviewedDecision } from '@core/match/thinking'
  import { ask } from '../../state/bridge'
  import { interrupt } from '../../state/commands.svelte'
  import { holdKeysDuring } from '../../state/held-keys'
  import { useKeys, focusStage } from '../../state/keys.svelte'
  import { announce, notify } from '../../state/notices.svelte'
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
    table = tableNamed('retry')
    await tick()
    focusStage()
  }
  void reopen()

  let answerShown = $state(false)
  let verdict = $state<string>()
  const hasTried = $derived(table !== undefined && table.frame.moveNumber > index)

  function verdictOn(judgement: Judgement | undefined): string {
    if (!judgement) return t.coach.retryMissed
    const short = judgement.cost < decision.cost ? t.coach.retryBetter : t.coach.retryMissed
    // Named, since the game goes on and the verdict is on this move alone.
    return `${t.coach.retryTried(judgement.played)} ${isMistake(judgement) ? short : t.coach.retryFound}`
  }

  $effect(() => {
    verdict = undefined
    if (!hasTried) return announce(t.coach.retryPrompt(decision.played))
    return ask(
      'table:judgeRetry',
      untrack(() => table?.frame.key ?? 0),
      {
        done(judgement) {
          interrupt()
          announce((verdict = verdictOn(judgement)))
        },
        failed: (message) => notify(message, 'warning'),
      },
    )
  })

  function showAnswer(): void {
    if (hasTried) void reopen()
    answerShown = true
    announce(t.coach.retryAnswer(decision.best))
  }

  // These keys are free in every game.
  useKeys(() => [
    hasTried && { keys: ['t'], label: t.coach.retryAgain, run: reopen },
    !answerShown && { keys: ['m'], run: showAnswer },
    { keys: ['q'], label: t.coach.review, run: goBack },
  ])
</script>

{#key table}
  {#if table}
    <TableScreen
      {table}
      title={t.coach.retryTitle}
      suggestion={answerShown && !hasTried ? decision.bestMove : undefined}
    >
      {#snippet aside()}
        <section class="card stack" aria-label={t.coach.retryTitle}>
          <p>{!hasTried ? t.coach.retryPrompt(decision.played) : (verdict ?? t.coach.thinking)}</p>
          {#if answerShown}<p><strong>{t.coach.retryAnswer(decision.best)}</strong></p>{/if}
          <div class="buttons">
            {#if hasTried}<Button key="t" onclick={reopen}>
                {t.coach.retryAgain}
              </Button>{/if}
            {#if !answerShown}<Button key="m" onclick={showAnswer}>{t.coach.retryShow}</Button>{/if}
            <Button key="q" onclick={goBack}>{t.coach.backToReview}</Button>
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
