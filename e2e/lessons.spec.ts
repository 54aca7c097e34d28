import { GAME_IDS } from '@core/games'
import { lessonKey, LESSONS } from '@core/lessons/list'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { Hands } from './support/lesson-moves'
import { lessonCard, takeLesson } from './support/lessons'

test('a first lesson is offered once, left with Esc, taken again, and leaves the game as it was', async ({
  parlour,
}) => {
  parlour.store({ memory: { guided: true } })
  const page = await parlour.launch()
  const card = lessonCard(parlour)
  await parlour.press('Control+1', '6', '6', '6', '5', 'Enter')
  await expect(card).toContainText('New to this game?')
  await parlour.press('l')
  await expect(card).toContainText('Four pegs are hidden')
  await expect(page.getByRole('contentinfo').getByText('Esc')).toHaveCount(1)
  // Whoever is stuck is shown the move, which the main button then plays.
  await parlour.press('h', 'Enter')
  await expect(card).toContainText('This one has none')
  await parlour.press('3', 'Escape')
  await expect(card).toContainText('This one has none')
  await parlour.press('Escape')
  await expect(page.getByRole('button', { name: 'Options' })).toBeVisible()
  await expect(card).toBeHidden()
  expect(parlour.saved('mastermind').moves).toEqual([{ type: 'guess', code: '6665' }])

  await parlour.press('Control+5')
  await expect(card).toContainText('New to this game?')
  await takeLesson(new Hands(parlour, 'keyboard'), { game: 'tic-tac-toe', id: 'first' })
  await parlour.press('F1')
  await expect(page.getByRole('button', { name: 'How to play' })).toHaveAccessibleDescription('Taken')

  await parlour.press('Escape', 'Control+3', 'F1')
  await expect(
    page.getByRole('dialog').getByRole('img', { name: /^Nine of hearts, Eight of hearts/ }),
  ).toBeVisible()
  await parlour.press('Escape')
  await card.getByRole('button', { name: 'Stop offering' }).click()
  await expect(parlour.notices).toContainText('brings them back')
  await parlour.press('Control+4')
  await expect(page).toHaveTitle(/^Uno/)
  await expect(card).toBeHidden()
  await parlour.press('Control+y')
  await expect(page.getByRole('main')).toContainText('No games yet')
})

for (const input of ['keyboard', 'mouse'] as const) {
  test(
    `every lesson is taken by ${input}, with a wrong move at each step`,
    { tag: '@soak' },
    async ({ parlour }) => {
      test.setTimeout(900_000)
      const page = await parlour.launch()
      await page.emulateMedia({ reducedMotion: 'reduce' })
      const [hands, all] = [
        new Hands(parlour, input),
        GAME_IDS.flatMap((game) => LESSONS[game].map((id) => ({ game, id }))),
      ]
      for (const lesson of all) {
        const isFirst = lesson.id === 'first'
        if (isFirst) await parlour.open(lesson.game)
        const look = async (moment) =>
          void (isFirst && input === 'keyboard' && moment === '0-0' && (await expectAccessible(parlour)))
        await test.step(lessonKey(lesson), () => takeLesson(hands, lesson, look))
      }
      await expect
        .poll(() => JSON.parse(parlour.read('profile/player.json')).lessons)
        .toEqual(all.map(lessonKey))
    },
  )
}
