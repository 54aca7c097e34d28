<!-- The computer players at a table, a kind at a time, each with a line on its style. -->
<script lang="ts">
  import { gameWords, type GameId } from '@core/games'
  import { kindOf, type Player } from '@core/contract/seats'
  import { faceOf } from '@core/seating/nameplates'
  import { t } from '../../state/profile.svelte'
  import Emblem from '../../ui/Emblem.svelte'

  const { game, seats }: { game: GameId; seats: readonly Player[] } = $props()
  const kinds = $derived([...new Set(seats)].filter((player) => kindOf(player) === 'computer'))
</script>

{#if kinds.length > 0}
  <section class="card stack tight" aria-label={t.seats.company}>
    {#each kinds as kind (kind)}
      {const { name, style } = $derived(gameWords(t, game).computers[kind])}
      <div class="one-line">
        <Emblem emblem={faceOf(kind)} size="2.1em" />
        <p><strong>{name}.</strong> <span class="muted">{style}</span></p>
      </div>
    {/each}
  </section>
{/if}
