<!-- The computer players at a table, a kind at a time, each with a line on its style. -->
<script lang="ts">
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../state/profile.svelte'
  import Emblem from '../../ui/Emblem.svelte'

  const { nameplates }: { nameplates: readonly Nameplate[] } = $props()

  const computers = $derived(nameplates.filter(({ style }) => style))
  const kindOf = ({ kind, name }: Nameplate): string => kind ?? name
  const kinds = $derived([...new Set(computers.map(kindOf))])
</script>

{#if kinds.length > 0}
  <section class="card stack tight" aria-label={t.seats.company}>
    <h2>{t.seats.company}</h2>
    {#each kinds as kind (kind)}
      {const alike = $derived(computers.filter((nameplate) => kindOf(nameplate) === kind))}
      {const { level, style } = $derived(alike[0])}
      <div>
        <div class="cluster">
          <h3>{kind}</h3>
          {#if level && level.of > 1}<span class="muted">{t.seats.level(level.rank, level.of)}</span>{/if}
          <span class="emblems">
            {#each alike as { emblem } (emblem)}<Emblem {emblem} />{/each}
          </span>
        </div>
        <p class="muted">{style}</p>
      </div>
    {/each}
  </section>
{/if}

<style>
  .emblems {
    display: flex;
    margin-left: auto;
    padding-left: 0.3em;

    > :global(svg) {
      margin-left: -0.3em;
    }
  }
</style>
