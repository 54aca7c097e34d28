<script lang="ts">
  import { untrack } from 'svelte'
  import { PERSON } from '@core/contract/seats'
  import { familyOf, gameWords, placeOf, type GameId } from '@core/games'
  import { GAME_UIS } from '../../games'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { closeDialog } from '../navigation.svelte'
  import CompanyFields from '../players/CompanyFields.svelte'
  import { isUnderWay, openSlot, setupOfNextGame, startGame } from './tables.svelte'

  const { current }: { current: GameId } = $props()

  let id = $state(untrack(() => current))
  let setup = $state.raw(untrack(() => setupOfNextGame(current)))
  const { game, Form } = $derived(GAME_UIS[id])
  const others = $derived(setup.seats.filter((player) => player === PERSON).length - 1)
  const problem = $derived(game.checkSetup?.(setup)?.(t))
  const family = $derived(
    familyOf(current).map((value) => {
      const { name, shortName = name } = gameWords(t, value)
      return { value, label: shortName }
    }),
  )

  function choose(chosen: GameId): void {
    id = chosen
    setup = setupOfNextGame(chosen)
  }
</script>

<Dialog
  title={gameWords(t, placeOf(current)).name}
  onclose={closeDialog}
  onsubmit={() => !problem && startGame(id, setup)}
>
  {#if family.length > 1}
    <Choice
      label={t.history.game}
      help={id === placeOf(id) ? undefined : gameWords(t, id).tagline}
      value={id}
      choices={family}
      onchange={choose}
    />
  {/if}
  <Form {setup} onchange={(changed) => (setup = $state.snapshot(changed))} />
  {#if others > 0}<CompanyFields count={others} />{/if}
  {#snippet footer()}
    <p class={problem ? 'problem' : 'muted'} role="status">
      {problem ?? (isUnderWay(id) ? t.table.abandons : '')}
    </p>
    {#if id !== current && isUnderWay(id)}<Button onclick={() => openSlot(id)}>{t.table.resume}</Button>{/if}
    <Button type="submit" kind="primary" key="Enter" disabled={problem !== undefined}>{t.table.start}</Button>
  {/snippet}
</Dialog>
