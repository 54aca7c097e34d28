<script lang="ts">
  import { tick } from 'svelte'
  import {
    currentPlayer,
    emblemOf,
    isAnonymous,
    joining,
    MOST_PLAYERS,
    presentPlayers,
  } from '@core/profile/players'
  import { notify, send } from '../../state/notices.svelte'
  import { nameOf, savePlayer } from '../../state/players'
  import { changeProfile, profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Emblem from '../../ui/Emblem.svelte'
  import EmblemChoice from '../../ui/EmblemChoice.svelte'
  import FormRow from '../../ui/FormRow.svelte'
  import { closeDialog } from '../navigation.svelte'
  import NameField from './NameField.svelte'
  import NewPlayer from './NewPlayer.svelte'

  const current = $derived(currentPlayer(profile.memory))
  const [first] = $derived(profile.memory.players)
  const removed = $derived(profile.memory.players.filter((player) => player.removed))
  const isFull = $derived(presentPlayers(profile.memory).length >= MOST_PLAYERS)
  let group: HTMLElement

  function choose(playerId: string): void {
    changeProfile({ memory: { playerId } })
  }

  function bringBack(id: string): void {
    const player = removed.find((each) => each.id === id)
    if (!player) return
    savePlayer(joining(profile.memory.players, player))
    choose(id)
    void tick().then(() => group.querySelector<HTMLElement>(':checked')?.focus())
  }

  function remove(): void {
    notify(t.players.removed(nameOf(current)))
    savePlayer({ ...current, removed: true })
    choose(first.id)
    group.querySelector('input')?.focus()
  }
</script>

<Dialog title={t.players.title} submitLabel={t.players.done} onclose={closeDialog} onsubmit={closeDialog}>
  <p class="muted">{t.players.help}</p>
  <div class="cluster" role="radiogroup" aria-label={t.players.playing} bind:this={group}>
    {#each presentPlayers(profile.memory) as player (player.id)}
      <label class="one-line">
        <input
          type="radio"
          class="over-label"
          name="player"
          checked={player.id === current.id}
          onchange={() => choose(player.id)}
        />
        <Emblem emblem={emblemOf(player)} size="2rem" />
        <bdi>{nameOf(player)}</bdi>
      </label>
    {/each}
  </div>
  <div class="card stack">
    {#key current.id}<NameField label={t.players.name} player={current} />{/key}
    <EmblemChoice value={emblemOf(current)} onchange={(emblem) => savePlayer({ ...current, emblem })} />
  </div>
  <NewPlayer onadd={choose} />
  {#if removed.length > 0}
    <FormRow label={t.players.bringBack} help={isFull ? t.players.full(MOST_PLAYERS) : undefined}>
      {#snippet children(labelling)}
        <select class="text-input" {...labelling} bind:value={() => '', bringBack}>
          <option value="">{t.players.removedCount(removed.length)}</option>
          {#each removed as player (player.id)}
            <option value={player.id} disabled={isFull}>{nameOf(player)}</option>
          {/each}
        </select>
      {/snippet}
    </FormRow>
  {/if}
  {#snippet footer()}
    {#if !isAnonymous(profile.memory)}
      <Button kind="quiet" onclick={() => send('history:merge', undefined)}>{t.players.merge}</Button>
    {/if}
    {#if current.id !== first.id}
      <Button kind="quiet" onclick={remove}>{t.players.remove(nameOf(current))}</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  label {
    position: relative;
    padding: 0.3rem 0.9rem 0.3rem 0.3rem;
    border-radius: 2rem;
    background: var(--sunken);
    font-weight: 550;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
