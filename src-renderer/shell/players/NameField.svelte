<!-- A player's name, which is kept as it is typed. While it is one that they cannot have, they keep the old one. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { tidyName } from '@core/seating/names'
  import type { NamedPlayer } from '@core/profile/players'
  import { nameOf, problemWith, savePlayer } from '../../state/players'
  import FormRow from '../../ui/FormRow.svelte'

  const { label, player }: { label: string; player: NamedPlayer } = $props()
  let typed = $state(untrack(() => player.name ?? ''))
  let before = untrack(() => player.name)
  let problem = $state<string>()

  function oninput(): void {
    problem = problemWith(typed, player)
    savePlayer({ ...player, name: problem ? before : tidyName(typed) })
  }
</script>

<FormRow {label} {problem}>
  {#snippet children(labelling)}
    <input
      class="text-input"
      dir="auto"
      placeholder={nameOf(player)}
      {...labelling}
      bind:value={typed}
      {oninput}
      onfocus={() => (before = player.name)}
    />
  {/snippet}
</FormRow>
