<!-- Every rung of a game's path. Any that is not locked can be played, in any order. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import Lock from '@lucide/svelte/icons/lock'
  import { untrack } from 'svelte'
  import { isHuman } from '@core/contract/seats'
  import { gameWords, placeOf, type GameId } from '@core/games'
  import { isGameRung, nextRung } from '@core/profile/path'
  import { faceOf } from '@core/seating/nameplates'
  import { changeProfile, profile, t } from '../../state/profile.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Emblem from '../../ui/Emblem.svelte'
  import Key from '../../ui/Key.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { closeDialog } from '../navigation.svelte'
  import { firstRungOf, useRungs } from './rungs.svelte'

  const { game }: { game: GameId } = $props()

  const answer = useRungs(untrack(() => game))
  const rungs = $derived(answer.current)
  const goals = $derived(rungs.filter(({ rung }) => isGameRung(rung)))
  const done = $derived(rungs.map(({ isDone }) => isDone))
  const next = $derived(
    nextRung(
      rungs.map(({ rung }) => rung),
      done,
      firstRungOf(game),
    ) ?? 0,
  )
  const rows = $derived(Math.ceil(rungs.length / 2))
  const buttons: HTMLElement[] = $state([])
  let focused = $state<number>()

  function onkeydown(event: KeyboardEvent, at: number): void {
    const step = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -rows, ArrowRight: rows }[event.key]
    if (step === undefined) return
    event.preventDefault()
    buttons[at + step]?.focus()
  }

  $effect(() => buttons[next]?.focus())
</script>

<Dialog title={t.paths.of(gameWords(t, placeOf(game)).name)} wide onclose={closeDialog}>
  <ol>
    {#each rungs as { rung, title, detail, isDone, isLocked, begin }, at (at)}
      <li class={{ isLesson: !isGameRung(rung) }}>
        <button
          bind:this={buttons[at]}
          class={{ isDone }}
          aria-current={at === next && !isDone ? 'step' : undefined}
          aria-disabled={isLocked}
          onclick={() => isLocked || begin()}
          onkeydown={(event) => onkeydown(event, at)}
          onfocus={() => (focused = at)}
          onblur={() => (focused = undefined)}
        >
          <span class="mark" aria-hidden="true">
            {#if isDone}<Check size="1em" />{:else if isLocked}<Lock
                size="0.9em"
              />{:else if isGameRung(rung)}{goals.indexOf(rungs[at]) + 1}{:else}<GraduationCap
                size="1.1em"
              />{/if}
          </span>
          <span class="words">
            <strong>{title}</strong>
            <span class="muted">{detail}</span>
            {#if isLocked}<span class="muted">{t.paths.locked(goals.indexOf(rungs[at]))}</span>{/if}
            <span class="spoken">{isDone ? t.paths.climbed : ''}</span>
          </span>
          {#if focused === at && !isLocked}<span aria-hidden="true"><Key name="Enter" /></span>{/if}
          <span class="faces muted">
            {#if isGameRung(rung)}
              {#each new Set(rung.opponents) as player (player)}
                <Emblem emblem={isHuman(player) ? 'frog' : faceOf(player)} size="1.8rem" />
              {/each}
            {/if}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <p class="muted" role="status">
      {#if goals.length > 0}{t.paths.count(goals.filter(({ isDone }) => isDone).length, goals.length)}{/if}
    </p>
    <Switch
      label={t.paths.offer}
      value={profile.memory.guided}
      onchange={(guided) => changeProfile({ memory: { guided } })}
    />
  {/snippet}
</Dialog>

<style>
  ol {
    columns: 2 17rem;
    column-gap: 1.2rem;
  }

  li {
    break-inside: avoid;
  }

  button {
    position: relative;
    display: flex;
    gap: 0.65rem;
    align-items: center;
    width: 100%;
    padding: clamp(0.05rem, 1.6vh - 0.55rem, 0.4rem) 0.5rem;
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: left;

    &:hover:not([aria-disabled='true']),
    &[aria-current] {
      background: var(--accent-soft);
    }

    /* The rail that joins the rungs. */
    &::before {
      position: absolute;
      inset: 0 auto 0 calc(1.3rem - 1px);
      width: 2px;
      background: var(--line);
      content: '';
    }
  }

  li:first-child button::before {
    top: 50%;
  }

  li:last-child button::before {
    bottom: 50%;
  }

  .mark {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border: 1.5px solid var(--line-strong);
    border-radius: 50%;
    background: var(--surface);
    font-size: 0.8rem;
    font-weight: 600;
  }

  .isDone .mark {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .words {
    display: grid;
    flex: 1;
    font-size: 0.92rem;
    line-height: 1.2;

    strong {
      font-weight: 600;
    }

    .muted {
      font-size: 0.8rem;
    }
  }

  .faces {
    display: flex;
    justify-content: center;
    min-width: 1.8rem;

    > :global(svg + svg) {
      margin-left: -0.5rem;
    }
  }

  .isLesson .mark {
    scale: 0.82;
  }

  .isLesson .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: baseline;

    strong {
      font-weight: 450;
    }
  }
</style>
