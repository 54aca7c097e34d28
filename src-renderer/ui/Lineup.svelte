<!-- A list of players to add to, take from and change. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import type { GameId } from '@core/games'
  import { bots, personChoice } from '../state/bots.svelte'
  import { t } from '../state/profile.svelte'
  import Button from './Button.svelte'

  interface Props {
    game: GameId
    label: string
    players: readonly string[]
    min: number
    max: number
    offersPeople?: boolean
    onchange: (players: string[]) => void
  }

  const { game, label, players, min, max, offersPeople, onchange }: Props = $props()
  const choices = $derived([...bots.choices(game, players), ...(offersPeople ? [personChoice()] : [])])
  let group: HTMLElement

  /** The button that was pressed may vanish, and the focus with it. */
  function resize(next: string[]): void {
    if (next.length < players.length || next.length === max)
      group.querySelector<HTMLElement>(next.length > 0 ? 'select' : '.cluster > button')?.focus()
    onchange(next)
  }
</script>

<fieldset bind:this={group}>
  <legend>{label}</legend>
  <div class="cluster">
    {#each players, index (index)}
      <span class="player">
        <select
          class="text-input"
          aria-label={t.table.player(index + 1)}
          bind:value={() => players[index], (name) => onchange(players.with(index, name))}
        >
          {#each choices as { value, label } (value)}
            <option {value}>{label}</option>
          {/each}
        </select>
        {#if players.length > min}
          <Button
            kind="quiet"
            icon={X}
            label={t.table.removePlayer(index + 1)}
            onclick={() => resize(players.toSpliced(index, 1))}
          />
        {/if}
      </span>
    {/each}
    {#if players.length < max}
      <Button
        icon={Plus}
        label={t.table.addPlayer}
        onclick={() => resize([...players, players.at(-1) ?? choices[0].value])}
      />
    {/if}
  </div>
  <dl class="muted">
    {#each [...new Set(players)].flatMap( (player) => choices.filter(({ value }) => value === player) ) as { value, label, style } (value)}
      <div>
        <dt>{label}</dt>
        <dd>{style}</dd>
      </div>
    {/each}
  </dl>
</fieldset>

<style>
  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 500;
  }

  .player {
    display: flex;
  }

  select {
    max-width: 12rem;
  }

  dl {
    margin-top: 0.4rem;
    font-size: 0.8rem;
  }

  dt,
  dd {
    display: inline;
  }

  dt {
    font-weight: 600;

    &::after {
      content: ' ·' / '';
    }
  }
</style>
