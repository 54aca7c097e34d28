import type { Parlour } from './app'

/** Runs whatever the Lab's form holds: at first, Uno's Wise against Dumb. */
export async function startLab(parlour: Parlour, { games, seed }: { games: number; seed: number }) {
  await parlour.press('Control+l')
  await parlour.page.getByRole('spinbutton', { name: 'Games' }).fill(String(games))
  await parlour.page.getByRole('spinbutton', { name: 'Seed' }).fill(String(seed))
  await parlour.press('Enter')
}
