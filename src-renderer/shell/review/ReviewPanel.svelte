<script lang="ts">
  import { isMistake } from '@core/contract/coach'
  import { PERSON } from '@core/contract/seats'
  import { gameWords } from '@core/games'
  import type { ReviewedDecision } from '@core/match/thinking'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Plot from '../../ui/charts/Plot.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Progress from '../../ui/Progress.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { seatingOf } from '../../table/narration'
  import { luckText, skillText } from './amounts'
  import DecisionCard from './DecisionCard.svelte'
  import DecisionList from './DecisionList.svelte'
  import type { Reviewing } from './reviewing.svelte'
  import { byRound, momentsOf, totalsOf } from './summary'

  interface Props {
    reviewing: Reviewing
    cursor: number
    decision: ReviewedDecision | undefined
    ongo: (cursor: number) => void
  }

  const { reviewing, cursor, decision, ongo }: Props = $props()
  const { match, source, review, decisions, mistakes, costliest } = $derived(reviewing)
  const words = $derived(gameWords(t, match.game).review)
  const people = $derived(
    seatingOf(match).names.flatMap((label, seat) =>
      match.seats[seat] === PERSON ? { value: String(seat), label } : [],
    ),
  )
  const stops = $derived([...decisions.map(({ index }) => index), match.cursor])

  let isCutDown = $state(false)
  const listed = $derived(isCutDown ? mistakes : decisions)
  const moments = $derived(momentsOf(decisions))
  const totals = $derived(totalsOf(decisions, review?.most))
  const inAll = (text: string): string => (totals.isMean ? t.coach.perRound(text) : text)
  const numberOf = (each: ReviewedDecision): number => decisions.indexOf(each) + 1
  const hasRounds = $derived(decisions.some(({ round }) => round > 1))
  const toRetry = $derived(decision && isMistake(decision) ? decision : costliest)
  // In mid-match, playing on from a retry would show the cards that are still to come.
  const retry = $derived(
    toRetry && typeof source !== 'number'
      ? () => go({ name: 'retry', match: source, decision: toRetry, back: navigation.screen })
      : undefined,
  )
  const points = $derived([
    ...decisions.map((each, index) => ({
      label: String(index + 1),
      value: each.standing,
      flagged: isMistake(each),
    })),
    { label: t.coach.end, value: review?.finalStandings[reviewing.seat] ?? 0 },
  ])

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

{#if decision}
  <DecisionCard
    {decision}
    number={numberOf(decision)}
    round={hasRounds ? words.round?.(decision.round) : undefined}
    {words}
  />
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
  {:else if !review}
    <p>{t.coach.reviewing}</p>
    <Progress label={t.coach.reviewing} share={reviewing.share} />
  {:else if decisions.length === 0}
    <p role="status">{t.coach.noDecisions}</p>
  {:else}
    {#if moments.length > 0}
      <h2>{t.coach.moments}</h2>
      <DecisionList label={t.coach.moments} decisions={moments} chosen={decision} {words} {ongo} />
    {/if}
    {#if retry}<Button kind="primary" key="r" onclick={retry}>
        {toRetry === costliest ? t.coach.retry : t.coach.retryThis}
      </Button>{/if}
    <p class="summary" role="status">
      {t.coach.summary(decisions.length - mistakes.length, decisions.length)}
    </p>
    <dl>
      <div>
        <dt>{t.coach.skill}</dt>
        <dd>
          {totals.cost > 0 ? inAll(skillText(totals, words)) : t.coach.noCost}
        </dd>
      </div>
      <div>
        <dt>{t.coach.luck}</dt>
        <dd>{inAll(luckText(totals.luck, words))}</dd>
      </div>
    </dl>
    <Plot
      title={words.standingLabel}
      across={t.coach.decision}
      kind="line"
      {points}
      format={words.standing}
      selected={stops.includes(cursor) ? stops.indexOf(cursor) : undefined}
      onselect={(index) => ongo(stops[index])}
    />
    {#if mistakes.length > 0}<Switch
        label={t.coach.onlyMistakes}
        value={isCutDown}
        onchange={(value) => (isCutDown = value)}
      />{/if}
    {#each byRound(listed) as { round, decisions } (round)}
      {const name = $derived(hasRounds ? words.round?.(round) : undefined)}
      <div>
        {#if name}<h3>{name}</h3>{/if}
        <DecisionList
          label={name ?? t.coach.decisions}
          {decisions}
          chosen={decision}
          {words}
          {numberOf}
          {ongo}
        />
      </div>
    {/each}
    {#if decisions.some(({ noise }) => noise > 0)}<p class="muted">{t.coach.estimates}</p>{/if}
  {/if}
</section>

<style>
  .summary {
    font-weight: 600;
  }

  dl {
    display: grid;
    gap: 0.3rem;
  }

  dl div {
    display: flex;
    gap: 0.7rem;
    justify-content: space-between;
    padding: 0.35rem 0.55rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.85rem;
  }

  dt {
    font-weight: 600;
  }

  dd {
    text-align: right;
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
