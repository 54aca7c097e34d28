<!-- Who takes the other seats at this keyboard. The first is always that of whoever is playing. -->
<script lang="ts">
  import { companyOf, presentPlayers } from '@core/profile/players'
  import { nameOf } from '../../state/players'
  import { changeProfile, profile, t } from '../../state/profile.svelte'
  import Choice from '../../ui/Choice.svelte'
  import NewPlayer from './NewPlayer.svelte'

  const { count }: { count: number } = $props()
  const VISITOR = ''

  const company = $derived(companyOf(profile.memory, count).map((player) => player?.id ?? null))
  const choices = $derived([
    ...presentPlayers(profile.memory)
      .filter(({ id }) => id !== profile.memory.playerId)
      .map((player) => ({ value: player.id, label: nameOf(player) })),
    { value: VISITOR, label: t.players.visitor },
  ])

  /** Someone who has a seat already changes places. */
  function seat(at: number, id: string): void {
    const next = company.map((other, place) =>
      place === at ? id || null : other === id ? company[at] : other,
    )
    changeProfile({ memory: { company: next } })
  }
</script>

<div class="card stack">
  {#each company as id, at (at)}
    <Choice
      label="{t.players.person} {at + 2}"
      value={id ?? VISITOR}
      {choices}
      onchange={(chosen) => seat(at, chosen)}
    />
  {/each}
  <NewPlayer onadd={(id) => seat(company.includes(null) ? company.indexOf(null) : count - 1, id)} />
</div>
