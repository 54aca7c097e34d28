/**
 * Makes books of puzzles: `npx tsx scripts/engines/puzzles.ts GAME…`. The same coach gives the same book. The puzzles
 * that are Today's tasks are kept as they are, so that no date's task changes.
 */
import { existsSync, writeFileSync } from 'node:fs'
import { loadEngine, loadMessages, type GameId } from '@core/games'
import { puzzleIn } from '@core/practice/find-puzzle'
import { loadBook, type Puzzle } from '@core/practice/puzzles'

/** How many games are searched, and the most puzzles of one theme that are kept. */
const SIZES: Record<string, [games: number, ofATheme: number]> = {
  'plus-minus': [1000, 250],
  poker: [330, 28],
  holdem: [450, 13],
  uno: [2000, 28],
  'tic-tac-toe': [4000, 40],
  ultimate: [600, 25],
  snake: [1200, 30],
  'snake-duel': [600, 20],
}

const t = await loadMessages('en')
for (const id of process.argv.slice(2) as GameId[]) {
  const engine = await loadEngine(id)
  const [games, ofATheme] = SIZES[id]
  const file = `src-main/core/practice/books/${id}.generated.json`
  const tasks = existsSync(file) ? (await loadBook(id)).puzzles.filter(({ taskLevel }) => taskLevel) : []
  const found = new Map<string, Puzzle>()
  const counts: Record<string, number> = {}
  function add(puzzle: Puzzle | undefined): void {
    if (!puzzle) return
    const key = JSON.stringify([
      puzzle.deal.options,
      puzzle.moves,
      engine.game.pacing.isOpen || puzzle.deal.seed,
    ])
    if (found.has(key)) return
    found.set(key, puzzle)
    counts[puzzle.theme] = (counts[puzzle.theme] ?? 0) + 1
  }
  tasks.forEach(add)
  for (let seed = 1; seed <= games; seed++)
    if (!tasks.some(({ deal }) => deal.seed === seed))
      add(puzzleIn(engine, seed, t, (theme) => (counts[theme] ?? 0) < ofATheme))

  const puzzles = [...found.values()].sort((one, other) => one.hardness - other.hardness)
  const setupOf = ({ deal: { seed: _seed, ...setup } }: Puzzle): string => JSON.stringify(setup)
  const setups = [...new Set(puzzles.map(setupOf))]
  const lines = puzzles.map((puzzle) => {
    const { deal, theme, hardness, taskLevel, moves } = puzzle
    const setup = setups.indexOf(setupOf(puzzle))
    return JSON.stringify({ setup, seed: deal.seed, theme, hardness, taskLevel, moves })
  })
  writeFileSync(
    file,
    `{"playsAnswer":${!!engine.tutor.playsAnswer},"setups":[\n${setups.join(',\n')}\n],"puzzles":[\n${lines.join(',\n')}\n]}\n`,
  )
  console.log(id, puzzles.length, counts)
}
