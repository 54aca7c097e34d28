<!-- Every maze in small, with what the player has won in it. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock'
  import { snakeWords } from '@core/games/snake/messages'
  import { pointOf } from '@core/games/snake/rules/grid'
  import {
    awardFor,
    goalsOf,
    isUnlocked,
    MAZE_NAMES,
    mazeNamed,
    type MazeName,
  } from '@core/games/snake/rules/mazes'
  import { t } from '../../state/profile.svelte'
  import Medal from './Medal.svelte'
  import { paintGround } from './paint-ground'
  import { Pen } from './pen'

  interface Props {
    value: MazeName
    bests: Partial<Record<MazeName, number>>
    onchange: (maze: MazeName) => void
  }

  const { value, bests, onchange }: Props = $props()
  const id = $props.id()
  const words = $derived(snakeWords(t))

  const CELL_PIXELS = 10

  function paint(canvas: HTMLCanvasElement, maze: MazeName): void {
    const { width, height, wrap, portals } = mazeNamed(maze)
    Object.assign(canvas, { width: width * CELL_PIXELS, height: height * CELL_PIXELS })
    const context = canvas.getContext('2d')
    if (!context) return
    const pen = new Pen(context, getComputedStyle(canvas))
    pen.scale(CELL_PIXELS)
    const grid = { width, height, wrap, maze }
    paintGround(pen, grid)
    // At their own size they would be specks.
    portals.forEach((ends, number) =>
      ends.forEach((end) => pen.disc(pointOf(grid, end), 0.9, `portal-${number}`)),
    )
  }
</script>

<div class="mazes" role="radiogroup" aria-label={words.options.maze.label} aria-describedby={id}>
  {#each MAZE_NAMES as maze (maze)}
    {const award = $derived(awardFor(maze, bests[maze] ?? 0))}
    {const isLocked = $derived(maze !== value && !isUnlocked(maze, bests))}
    <label class={{ isLocked }}>
      <input
        type="radio"
        class="over-label"
        name={id}
        checked={maze === value}
        disabled={isLocked}
        onchange={() => onchange(maze)}
      />
      <canvas aria-hidden="true" {@attach (canvas) => paint(canvas, maze)}></canvas>
      <span class="name">{words.options.maze.values[maze]}</span>
      {#if isLocked}
        <span class="lock" aria-hidden="true"><Lock size="1.1rem" /></span>
      {:else if award}
        <span class="award"><Medal {award} /></span>
      {/if}
    </label>
  {/each}
</div>
<p class="muted" {id}>
  {#each goalsOf(value) as { award, score } (award)}
    <span>
      <Medal {award} isWon={(bests[value] ?? 0) >= score} />{words.awards[award]}
      {t.formats.number(score)}
    </span>
  {/each}
</p>

<style>
  .mazes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
    gap: 0.15rem;
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    align-content: start;
    padding: 0.25rem 0.25rem 0.15rem;
    border-radius: var(--radius);
    font-size: 0.78rem;
    font-weight: 500;
    text-align: center;
  }

  input {
    z-index: 1;
  }

  label:has(:enabled):hover {
    background: var(--accent-soft);
  }

  label:has(input:checked):has(:enabled) {
    background: var(--accent);
    color: var(--on-accent);
  }

  canvas,
  .lock {
    grid-area: 1 / 1;
  }

  canvas {
    width: 100%;
    border-radius: 0.3rem;
  }

  .isLocked {
    color: var(--muted);
  }

  .isLocked canvas {
    filter: grayscale(0.85);
    opacity: 0.4;
  }

  .lock {
    position: relative;
    display: flex;
    place-self: center;
    padding: 0.3rem;
    border-radius: 50%;
    background: var(--surface);
  }

  .award {
    position: absolute;
    top: 0;
    right: 0;
    font-size: 1.15rem;
  }

  p,
  p span {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
    font-size: 0.85rem;
  }

  p {
    column-gap: 1.1rem;
  }
</style>
