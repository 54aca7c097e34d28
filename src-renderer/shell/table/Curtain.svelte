<!-- Names who is next at a shared keyboard. The board behind it is a spectator's, so it has nothing to cover. -->
<script lang="ts">
  import type { Nameplate } from '@core/seating/nameplates'
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Emblem from '../../ui/Emblem.svelte'

  const { next, isChance, onlift }: { next: Nameplate; isChance: boolean; onlift: () => void } = $props()

  /** A key or a click that the last player made twice must not show the next one's hand. */
  const SETTLE_MS = 400
  let isSettled = $state(false)
  const heading = $derived((isChance ? t.players.chanceOf : t.players.turnOf)(next.name))

  $effect(() => announce(heading))
  $effect(() => {
    const timer = setTimeout(() => (isSettled = true), SETTLE_MS)
    return () => clearTimeout(timer)
  })
  useKeys(() => [
    { keys: ['Enter', 'Space'], caps: ['Enter'], label: t.players.ready, run: () => isSettled && onlift() },
  ])
</script>

<section class="on-felt" aria-label={heading} data-curtain>
  <Emblem emblem={next.emblem} size="3rem" />
  <div>
    <h2>{heading}</h2>
    <p>{t.players.lookAway}</p>
  </div>
  <Button kind="primary" key="Enter" disabled={!isSettled} onclick={onlift}>{t.players.ready}</Button>
</section>

<style>
  section {
    display: flex;
    gap: 0.9rem;
    align-items: center;
    justify-content: center;
    padding: 0.7rem 1rem;
    border-top: 0.3rem solid var(--card-gold);
    border-radius: 0.3rem 0.3rem var(--radius-large) var(--radius-large);
    background: var(--curtain);
    background-image: repeating-linear-gradient(90deg, #0000, #0003 1.1rem, #0000 2.2rem);
    font-size: 1rem;
  }

  div {
    min-width: 0;
    margin-right: 1rem;
  }

  h2 {
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }

  p {
    font-size: 0.87rem;
  }
</style>
