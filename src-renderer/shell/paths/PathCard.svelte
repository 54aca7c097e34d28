<!-- Beside a table: the goal of a game that is a rung, and after a result the rung that comes next. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import { untrack } from 'svelte'
  import { SHORTCUTS } from '@core/api/commands'
  import type { TableFrame } from '@core/api/seat'
  import { allowsHelp, isGameRung, isPlayedOn, nextRung } from '@core/profile/path'
  import { GAME_UIS } from '../../games'
  import { runCommand } from '../../state/commands.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import { ariaShortcut } from '../../ui/key-names'
  import { stopOffering } from '../lessons/lessons.svelte'
  import { firstRungOf, useRungs } from './rungs.svelte'

  const { frame }: { frame: TableFrame } = $props()

  const KEY = SHORTCUTS.path ?? ''
  const answer = useRungs(untrack(() => frame.game))
  const rungs = $derived(answer.current)
  const path = $derived(rungs.map(({ rung }) => rung))
  const goals = $derived(rungs.filter(({ rung }) => isGameRung(rung)))
  const done = $derived(rungs.map(({ isDone }) => isDone))
  const isOver = $derived(frame.outcome !== undefined)

  const climbed = $derived(isOver ? rungs.findIndex(({ climbedIn }) => climbedIn === frame.id) : -1)
  const here = $derived(
    climbed < 0
      ? rungs.find(({ rung, isDone }) => !isDone && isGameRung(rung) && isPlayedOn(rung, frame))
      : undefined,
  )
  const from = $derived(climbed < 0 ? firstRungOf(frame.game) : climbed + 1)
  const next = $derived(rungs[nextRung(path, done, from) ?? -1] as (typeof rungs)[number] | undefined)
  const offered = $derived(isOver && !here ? next : undefined)
  const shown = $derived(here ?? offered)
  const offer = $derived(offered && isGameRung(offered.rung) ? t.paths.play : t.paths.take)
  const note = $derived.by(() => {
    if (!here || !isGameRung(here.rung)) return undefined
    if (frame.assisted && !allowsHelp(path, here.rung)) return t.paths.helped
    const { needs, score = 0 } = here.rung.goal
    const soFar = GAME_UIS[frame.game].scoreSoFar?.(frame.view) ?? 0
    if (needs === 'reach' && !isOver && soFar >= score) return t.paths.enough
    return here.tally > 0 ? t.paths.soFar(here.tally, here.rung.goal.times ?? 1) : undefined
  })

  $effect(() => {
    if (climbed >= 0) untrack(() => announce(`${t.paths.climbed}: ${rungs[climbed].title}`))
  })
  useKeys(() => [offered !== undefined && { keys: ['n'], label: offer, run: offered.begin }])
</script>

{#if shown || climbed >= 0}
  <section class="card stack tight" aria-label={t.paths.title}>
    <div class="one-line top">
      <button
        class="ladder"
        aria-label="{t.paths.title}: {t.paths.count(
          goals.filter(({ isDone }) => isDone).length,
          goals.length,
        )}"
        aria-keyshortcuts={ariaShortcut(KEY)}
        title={t.paths.title}
        onclick={() => runCommand('path')}
      >
        <span class="marks" aria-hidden="true">
          {#each goals as each, at (at)}<i class={{ isDone: each.isDone, isShown: each === shown }}
            ></i>{/each}
        </span>
        <span aria-hidden="true"><Key name={KEY} /></span>
      </button>
      <Button kind="quiet" icon={X} label={t.paths.hide} onclick={stopOffering} />
    </div>
    {#if climbed >= 0}<p class="one-line climbed"><Check size="1.1em" />{t.paths.climbed}</p>{/if}
    {#if shown}
      <p class="words">
        <span class="muted small">
          {here ? t.paths.goal(goals.indexOf(here) + 1, goals.length) : `${t.paths.next} · ${shown.detail}`}
        </span>
        <strong>{shown.title}</strong>
        {#if note}<span class="muted small">{note}</span>{/if}
      </p>
    {:else}
      <p>{t.paths.complete}</p>
    {/if}
    {#if offered}<Button key="n" onclick={offered.begin}>{offer}</Button>{/if}
  </section>
{/if}

<style>
  .top {
    gap: 0.1rem;
    margin: -0.55rem -0.6rem -0.35rem -0.35rem;
  }

  .ladder {
    --key-text: 0.7rem;
    display: flex;
    flex: 1;
    gap: 0.5rem;
    align-items: center;
    min-width: 0;
    min-height: 1.9rem;
    padding: 0 0.35rem;
    border-radius: var(--radius);
    color: var(--muted);

    &:hover {
      background: var(--accent-soft);
    }
  }

  .marks {
    display: flex;
    flex: 1;
    gap: 2px;
    align-items: end;
    height: 0.8rem;
  }

  i {
    flex: 1;
    height: 3px;
    border-radius: 2px;
    background: var(--line-strong);
    opacity: 0.5;
    forced-color-adjust: none;
  }

  .isDone,
  .isShown {
    height: 100%;
    background: var(--chart);
    opacity: 1;
  }

  .isShown {
    border: 1.5px solid var(--chart);
    background: none;
  }

  .climbed {
    color: var(--good);
    font-weight: 650;
  }

  .words {
    display: grid;
    gap: 0.1rem;
    line-height: 1.25;
  }

  .small {
    font-size: 0.85rem;
  }
</style>
