<!-- How the player plays, over time and beside the strongest computer. -->
<script lang="ts">
  import type { Rate } from '@core/contract/habits'
  import { gameById, type GameId } from '@core/games'
  import { playerName } from '@core/seating/seat-names'
  import { fromHistory } from '../../state/history.svelte'
  import { t } from '../../state/profile.svelte'
  import Plot from '../../ui/charts/Plot.svelte'
  import { overTime } from './labels'

  const { game }: { game: GameId } = $props()

  const report = fromHistory('history:habits', () => ({ game }))
  const names = $derived(gameById(game).habits?.names(t) ?? [])
  const share = ({ times, chances }: Rate): string => (chances > 0 ? t.formats.percent(times / chances) : '–')
</script>

{#if report.current}
  {const { strongest, habits } = $derived(report.current)}
  {const computer = $derived(playerName(t, game, strongest))}
  <section aria-label={t.history.habits}>
    <h2>{t.history.habits}</h2>
    <p class="muted">{t.history.habitsHelp(computer)}</p>
    <div class="cards">
      {#each habits as { own, theirs, periods }, habit (habit)}
        {const { label, help } = $derived(names[habit])}
        <section class="card stack" aria-label={label}>
          <div>
            <h3>{label}</h3>
            <p class="muted help">{help}</p>
          </div>
          <dl>
            {#each [own, theirs] as rate, side (side)}
              <div>
                <dt>{side === 0 ? t.table.you : computer}</dt>
                <dd class="share">{share(rate)}</dd>
                <dd class="muted help">{t.history.outOf(rate.times, rate.chances)}</dd>
              </div>
            {/each}
          </dl>
          {#if periods.length > 1}
            <Plot
              title={t.history.habitOverTime(label)}
              across={t.history.when}
              kind="line"
              points={overTime(periods, ({ share }) => share)}
              include={[0, 1]}
              reference={theirs.chances > 0
                ? { label: computer, value: theirs.times / theirs.chances }
                : undefined}
              format={(value) => t.formats.percent(value)}
            />
          {/if}
        </section>
      {/each}
    </div>
  </section>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 0 0.8rem;
  }

  /* The figures and the charts line up, however long each heading is. */
  .card {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    margin-top: 0.6rem;
  }

  h3 {
    font-size: 1rem;
  }

  .help {
    font-size: 0.82rem;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .share {
    font-family: var(--title-font);
    font-size: 1.7rem;
    font-weight: 600;
    line-height: 1.1;
  }
</style>
