/** The coach works the same in every game, so every game's test goes through it the same way. */
import { expect, type Parlour } from './app'

/** On the person's turn. Gives the nudge, the reason and the move. */
export async function takeThreeHints(parlour: Parlour) {
  const steps = parlour.page.getByRole('region', { name: 'Coach', exact: true }).getByRole('listitem')
  for (const count of [1, 2, 3]) {
    await parlour.press('h')
    await expect(steps).toHaveCount(count)
  }
  const texts = await steps.getByRole('paragraph').allTextContents()
  expect(new Set(texts).size).toBe(3)
  for (const text of texts) expect(text).toMatch(/^\S.+[.?!]$/)
  return texts
}

/** It appears once the review is whole. */
export const sums = ({ page }: Parlour) => page.getByRole('row', { name: /^Your moves/ })

/**
 * From a result that held a mistake: reviews it, steps to a decision, and retries the costliest one
 * with the coach's own move.
 */
export async function reviewAndRetry(parlour: Parlour, accuracy = /^Accuracy \d+$/) {
  const { page } = parlour
  await expect(parlour.result).toBeVisible()
  await parlour.press('Control+r')
  await expect(sums(parlour)).toBeVisible({ timeout: 120_000 })
  await expect(page.getByText(accuracy)).toBeVisible()
  await parlour.press('ArrowUp')
  await expect(page.getByRole('region', { name: 'Decision' })).toContainText('You played')

  await parlour.press('r')
  const retry = page.getByRole('region', { name: 'Retry' })
  await expect(retry).toContainText('Can you find it?')
  await expect(retry).not.toContainText('The best move')
  // The moves before the decision stand.
  await expect
    .poll(() => parlour.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').enabled))
    .toBe(false)
  await takeThreeHints(parlour)
  await page.getByRole('button', { name: 'Play it' }).click()
  await expect(retry).toContainText('as good as the coach’s move')
}
