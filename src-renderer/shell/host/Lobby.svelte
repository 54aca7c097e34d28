<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import { HOSTED_GAMES, type Hosting } from '@core/api/hosting'
  import { GUEST, PERSON } from '@core/contract/seats'
  import { gameById, gameWords } from '@core/games'
  import { fittedOptions, lineUpProblem } from '@core/seating/line-up'
  import { GAME_UIS } from '../../games'
  import { request } from '../../state/bridge'
  import { useCommands } from '../../state/commands.svelte'
  import { hosting } from '../../state/hosting.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Page from '../../ui/Page.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { currentPlayer } from '@core/profile/players'
  import { go, navigation, openDialog } from '../navigation.svelte'
  import NameField from '../players/NameField.svelte'
  import Claims from './Claims.svelte'
  import Invitation from './Invitation.svelte'
  import RulesDialog from './RulesDialog.svelte'
  import SeatList from './SeatList.svelte'

  const { table }: { table: Hosting } = $props()
  const { game, options, seated } = $derived(table)
  const words = $derived(t.hosting)
  const seats = $derived(seated.map(({ player }) => player))
  const ownSeat = $derived(seats.indexOf(PERSON))
  const host = $derived(seated[ownSeat]?.person?.id)
  /** No game starts with the seat of someone who is away. */
  const present = $derived(seated.flatMap(({ player, isAway }) => (isAway ? [] : player)))
  const fitted = $derived(fittedOptions(gameById(game), { options, seats: present }))
  const misfit = $derived(lineUpProblem(gameById(game), { options: fitted, seats: present }))
  const problem = $derived(present.includes(GUEST) ? misfit?.(t) : words.needsGuest)

  const CLOCKS = [0, 20, 45, 90]

  function start(): void {
    if (!problem) hosting.change({ type: 'deal' })
  }

  function playHere(wanted: boolean): void {
    hosting.change(wanted ? { type: 'add', player: PERSON } : { type: 'remove', seat: ownSeat })
  }

  useCommands(() => (navigation.dialog ? {} : { options: () => openDialog('options') }))
  useKeys(() => [!problem && { keys: ['Enter'], label: t.table.start, run: start }])
</script>

<Page title={words.title} subtitle={words.tagline}>
  {#snippet actions()}
    <Button onclick={() => go(request('host:close', undefined).then(() => ({ name: 'home' })))}>
      {words.close}
    </Button>
  {/snippet}
  <div class="lobby">
    <Invitation {table} />
    <section class="card stack tight" aria-label={words.seats}>
      <div class="one-line game">
        <Choice
          label={words.game}
          value={game}
          choices={HOSTED_GAMES.map((id) => ({ value: id, label: gameWords(t, id).name }))}
          onchange={(id) => hosting.change({ type: 'game', game: id })}
        />
        <CommandButton command="options" icon={Sliders}>{words.rules}</CommandButton>
      </div>
      {#if !misfit}<p class="muted">{GAME_UIS[game].summarise({ options, seats })}</p>{/if}
      <Claims />
      <SeatList {table} />
      <Switch label={words.playHere} help={words.playHereHelp} value={ownSeat >= 0} onchange={playHere} />
      {#if host}
        <NameField label={words.yourName} player={currentPlayer({ ...profile.memory, playerId: host })} />
      {/if}
      <Switch
        label={words.hints}
        value={table.allowsHints}
        onchange={(allowed) => hosting.change({ type: 'hints', allowed })}
      />
      <Choice
        label={words.clock}
        value={String(table.turnSeconds)}
        choices={CLOCKS.map((seconds) => ({
          value: String(seconds),
          label: seconds ? words.seconds(seconds) : words.noClock,
        }))}
        onchange={(seconds) => hosting.change({ type: 'clock', seconds: Number(seconds) })}
      />
      <div class="one-line start">
        <p class="muted" role="status">{problem}</p>
        <Button kind="primary" key="Enter" disabled={problem !== undefined} onclick={start}>
          {t.table.start}
        </Button>
      </div>
    </section>
  </div>
</Page>

{#if navigation.dialog === 'options'}<RulesDialog {table} />{/if}

<style>
  .lobby {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.9rem;
  }

  .game > :global(:first-child),
  .start p {
    flex: 1;
  }

  .start {
    position: sticky;
    bottom: 0;
    margin-bottom: -0.7rem;
    padding-block: 0.7rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
