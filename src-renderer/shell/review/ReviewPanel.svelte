<script lang="ts">
  import { isFault, isMistake } from '@core/contract/grades'
  import { PERSON, reviewedSeats } from '@core/contract/seats'
  import { gameById, gameWords } from '@core/games'
  import { replay } from '@core/match/match'
  import type { ReviewedDecision } from '@core/review/review'
  import { accuracyOf, courseOf, momentsOf } from '@core/review/summary'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Plot from '../../ui/charts/Plot.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Progress from '../../ui/Progress.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { seatingOf } from '../../table/narration'
  import DecisionCard from './DecisionCard.svelte'
  import DecisionList from './DecisionList.svelte'
  import type { Reviewing } from './reviewing.svelte'
  import SumsTable from './SumsTable.svelte'

  interface Props {
    reviewing: Reviewing
    cursor: number
    decision: ReviewedDecision | undefined
    ongo: (cursor: number) => void
  }

  const { reviewing, cursor, decision, ongo }: Props = $props()
  const { match, finished, ofSeat: review, decisions, faults, isDone } = $derived(reviewing)
  const words = $derived(gameWords(t, match.game).review)
  const units = $derived(review && { ...words, ...review.scale })
  const people = $derived(
    seatingOf(match).names.flatMap((label, seat) =>
      reviewedSeats(match).includes(seat) ? { value: String(seat), label } : [],
    ),
  )
  const stops = $derived([...decisions.map(({ index }) => index), match.cursor])

  let isCutDown = $state(false)
  const listed = $derived(isCutDown ? faults : decisions)
  const moments = $derived(momentsOf(decisions))
  const costliest = $derived(moments.find(isFault))
  const accuracy = $derived(review && accuracyOf(review.decisions, review.scale))
  const numbers = $derived(new Map(decisions.map((each, place) => [each, place + 1])))
  const numberOf = (each: ReviewedDecision): number => numbers.get(each) ?? 0
  const hasRounds = $derived(review?.decisions.some(({ round }) => round > 1))
  const roundName = (round: number): string | undefined => (hasRounds ? words.round?.(round) : undefined)
  const toRetry = $derived(decision && isFault(decision) ? decision : costliest)
  // In mid-match, playing on from a retry would show the cards that are still to come.
  const retry = $derived(
    toRetry && finished && match.seats.includes(PERSON)
      ? () => go({ name: 'retry', match: finished, decision: toRetry, back: navigation.screen })
      : undefined,
  )
  const points = $derived(
    (review ? courseOf({ ...review, decisions }) : []).map((value, place) => ({
      label: place < decisions.length ? String(place + 1) : t.coach.end,
      value,
      flagged: place < decisions.length && isMistake(decisions[place]),
    })),
  )

  function isLost(): boolean {
    const game = gameById(match.game)
    return !!finished && game.outcome(replay(game, finished).state)?.results[reviewing.seat] === 'loss'
  }

  function jump(key: string): void {
    const places = [...listed.map(({ index }) => index), match.cursor]
    const next = key === 'ArrowDown' ? places.find((at) => at > cursor) : places.findLast((at) => at < cursor)
    ongo(next ?? places[0])
  }

  useKeys(() => [
    decisions.length > 0 && {
      keys: ['ArrowUp', 'ArrowDown'],
      label: t.coach.decision,
      repeats: true,
      run: jump,
    },
    ...moments.map(({ index }, place) => ({ keys: [String(place + 1)], run: () => ongo(index) })),
    retry !== undefined && { keys: ['r'], label: t.coach.retryTitle, run: retry },
  ])
</script>

{#if decision && units}
  <DecisionCard {decision} number={numberOf(decision)} round={roundName(decision.round)} {units} />
{/if}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<section
  class={['card stack', { isUnder: decision }]}
  aria-label={t.coach.title}
  tabindex={decision ? 0 : undefined}
>
  {#if people.length > 1}
    <Choice
      label={t.coach.decisions}
      value={String(reviewing.seat)}
      choices={people}
      onchange={(seat) => (reviewing.seat = Number(seat))}
    />
  {/if}
  {#if reviewing.failure}
    <p class="problem" role="alert">{reviewing.failure}</p>
  {:else if !isDone}
    <p>{t.coach.reviewing}</p>
    <Progress label={t.coach.reviewing} share={reviewing.share} />
  {:else if review?.decisions.length === 0}
    <p role="status">{t.coach.noDecisions}</p>
  {:else if accuracy === null}
    <p role="status">{t.coach.noAccuracy}</p>
  {:else}
    <div class="accuracy">
      <p role="status"><span>{t.coach.accuracy}</span> <strong>{accuracy}</strong></p>
      <p class="muted">{t.coach.accuracyHelp}</p>
    </div>
  {/if}
  {#if moments.length > 0}
    <h2>{t.coach.moments}</h2>
    <DecisionList label={t.coach.moments} decisions={moments} chosen={decision} {ongo} />
  {/if}
  {#if retry}<Button kind="primary" key="r" onclick={retry}>
      {toRetry === costliest ? t.coach.retry : t.coach.retryThis}
    </Button>{/if}
  {#if isDone && review && units && review.decisions.length > 0}
    <SumsTable
      rounds={review.rounds.filter(({ round }) => !decision || round === decision.round)}
      name={decision && roundName(decision.round)}
      {units}
    />
    {#if words.lossNote && isLost()}<p class="muted">{words.lossNote}</p>{/if}
    <!-- A snake's prospects are the same until it dies, which makes no chart. -->
    {#if points.slice(0, -1).some(({ value }) => value !== points[0].value)}
      <Plot
        title={words.standingLabel}
        across={t.coach.decision}
        kind="line"
        {points}
        include={units.isChance ? [0, 1] : []}
        format={words.standing}
        selected={stops.includes(cursor) ? stops.indexOf(cursor) : undefined}
        onselect={(index) => ongo(stops[index])}
      />
    {/if}
    {#if faults.length > 0}<Switch
        label={t.coach.onlyMistakes}
        value={isCutDown}
        onchange={(value) => (isCutDown = value)}
      />{/if}
    {#each new Set(listed.map(({ round }) => round)) as round (round)}
      {const name = $derived(roundName(round))}
      <div>
        {#if name}<h3>{name}</h3>{/if}
        <DecisionList
          label={name ?? t.coach.decisions}
          decisions={listed.filter((each) => each.round === round)}
          chosen={decision}
          {numberOf}
          {ongo}
        />
      </div>
    {/each}
  {/if}
</section>

<style>
  .accuracy [role='status'] {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-family: var(--title-font);
    font-size: 1.15rem;
    font-weight: 600;
  }

  strong {
    font-size: 2rem;
    line-height: 1.1;
  }

  .accuracy .muted {
    font-size: 0.8rem;
  }

  /* It scrolls by itself under the chosen decision, whose explanation so stays in view. */
  .isUnder {
    position: relative;
    flex: 1 1 0;
    min-height: 7rem;
    overflow-y: auto;
    outline-offset: -2px;

    > :global(*) {
      flex: none;
    }
  }
</style>
