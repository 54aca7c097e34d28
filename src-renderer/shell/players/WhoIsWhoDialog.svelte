<!-- Which of the players here each person is: those of a file that is being imported, or the players themselves. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { emblemOf } from '@core/profile/players'
  import { NEW_PLAYER, type Row, type WhoIsWho } from '@core/profile/who-is-who'
  import { send } from '../../state/notices.svelte'
  import { nameOf } from '../../state/players'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Emblem from '../../ui/Emblem.svelte'
  import { closeDialog } from '../navigation.svelte'

  const { file, rows }: WhoIsWho = $props()
  const id = $props.id()
  const answers = $state(untrack(() => rows.map(({ guess }) => guess)))
  const words = $derived(t.players.whoIsWho)

  const isPlayer = ({ key }: Row): boolean => !file && profile.memory.players.some(({ id }) => id === key)

  function titleOf(row: Row): string {
    if (isPlayer(row)) return nameOf(row)
    if (!row.name) return words.noName
    return file ? row.name : words.playedAs(row.name)
  }

  function choicesFor(row: Row): [value: string, label: string][] {
    const same = rows.find(({ key }) => key === row.sameAs)
    const players = profile.memory.players
      .filter(({ id, removed }) => !removed || id === row.guess)
      .map((player): [string, string] => [player.id, nameOf(player)])
    if (isPlayer(row))
      return players.map(([id, name]) => [id, id === row.key ? words.apart : words.sameAs(name)])
    if (same) players.push([same.key, words.sameAs(nameOf(same))])
    return [...players, [NEW_PLAYER, words.newPlayer]]
  }

  function onsubmit(): void {
    send('history:whoIsWho', [...answers])
    closeDialog()
  }
</script>

<Dialog title={words.title} submitLabel={file ? words.import : words.merge} onclose={closeDialog} {onsubmit}>
  <p class="muted">{file ? words.importHelp(file) : words.mergeHelp}</p>
  <ul class="card">
    {#each rows as row, at (row.key)}
      {#if !file && !isPlayer(row) && isPlayer(rows[at - 1])}<li class="muted earlier">
          {words.earlierHelp}
        </li>{/if}
      <li>
        <Emblem emblem={emblemOf(row)} size="2rem" />
        <div>
          <label for="{id}-{at}"><bdi>{titleOf(row)}</bdi></label>
          <p class="muted" id="{id}-{at}-games">{words.games(row.games)}</p>
        </div>
        <select class="text-input" id="{id}-{at}" aria-describedby="{id}-{at}-games" bind:value={answers[at]}>
          {#each choicesFor(row) as [value, label] (value)}<option {value}>{label}</option>{/each}
        </select>
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <Button onclick={closeDialog}>{t.shell.cancel}</Button>
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 14rem);
    gap: 0.6rem 0.75rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .earlier {
    display: block;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }

  label {
    font-weight: 550;
    overflow-wrap: anywhere;
  }

  select {
    width: 100%;
  }
</style>
