<!-- For each player of a tournament, a game that it lost. Each press shows another. -->
<script lang="ts" module>
  let presses = 0
</script>

<script lang="ts">
  import { pairsOf, trialsOf } from '@core/lab/plan'
  import type { LabRun } from '@core/lab/run'
  import { seatNames } from '@core/seating/seat-names'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { watch } from './watch'

  const { run }: { run: LabRun } = $props()

  const { game, players } = $derived(run.plan.trial)
  const losses = $derived(
    pairsOf(players).flatMap((pair, number) =>
      pair.flatMap((player, side) =>
        run.results[number].lost[side].map((index) => ({ player, side, number, index })),
      ),
    ),
  )

  const losers = $derived(new Set(losses.map(({ player }) => player)))

  function watchLoss(loser: number): void {
    const own = losses.filter(({ player }) => player === loser).sort((one, other) => one.index - other.index)
    const { number, side, index } = own[presses++ % own.length]
    watch(trialsOf(run.plan)[number], index, side)
  }
</script>

{#if losses.length > 0}
  <div class="stack" role="group" aria-label={t.lab.lostBy}>
    <h3>{t.lab.lostBy}</h3>
    <div class="cluster">
      {#each seatNames(t, game, players) as name, number (number)}
        {#if losers.has(number)}
          <Button onclick={() => watchLoss(number)}>{name}</Button>
        {/if}
      {/each}
    </div>
  </div>
{/if}
