import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { enterCode, peekAtSecret } from './support/code-games'
import { historyIds, historyLine, storeHistory } from './support/history'

const DAMAGE: Record<string, (text: string) => string> = {
  empty: () => '',
  'cut short': (text) => text.slice(0, Math.floor(text.length * 0.75)),
  'full of NULs': (text) => '\0'.repeat(text.length),
  'of the wrong shape': () => '[{"format":"one"}]\n',
}

const FILES = ['settings.json', 'saves/plus-minus.json', 'history/games.jsonl']

/** A profile as the app itself leaves it: a changed setting, two finished games and one half played. */
async function useProfile(parlour) {
  storeHistory(parlour, historyLine('first') + historyLine('second'))
  await parlour.launch()
  await parlour.request('profile:change', { settings: { attempts: 9 } })
  await parlour.press('Control+2')
  await enterCode(parlour, '0000')
  await expect.poll(() => parlour.saved('plus-minus').cursor).toBe(1)
  await parlour.quit()
}

function damage(parlour, files: string[], spoil: (text: string) => string) {
  return files.map((file) => {
    const spoilt = spoil(parlour.read(`profile/${file}`))
    parlour.write(`profile/${file}`, spoilt)
    return spoilt
  })
}

for (const [name, spoil] of Object.entries(DAMAGE)) {
  test(
    `stored files that are ${name} are kept and told of, and no setting or finished game is lost`,
    { tag: '@soak' },
    async ({ parlour }) => {
      await useProfile(parlour)
      const spoilt = damage(parlour, FILES, spoil)
      await parlour.launch()
      await expect(parlour.notices).toContainText('The settings file was damaged, so its backup is in use.')
      await expect(parlour.notices).toContainText('The saved game of Plus/Minus was damaged.')
      await expect(parlour.notices).toContainText(
        'The history was damaged and has been rebuilt with 2 games.',
      )
      expect(FILES.map((file) => parlour.read(`profile/${file}.damaged-1`))).toEqual(spoilt)
      await expect(parlour.page.getByText('9 attempts')).toBeVisible()

      // Now the spare copies. With the files themselves sound, there is nothing to tell.
      await parlour.quit()
      damage(parlour, ['settings.backup.json', 'history/games.copy.jsonl'], spoil)
      await parlour.launch()
      expect(await historyIds(parlour)).toEqual(['first', 'second'])
      await expect(parlour.page.getByText('9 attempts')).toBeVisible()
      await expect(parlour.notices).toHaveText('')
      await expect
        .poll(() => parlour.read('profile/history/games.copy.jsonl'))
        .toBe(parlour.read('profile/history/games.jsonl'))
    },
  )
}

test(
  'files from a newer version are kept as they are, and told of',
  { tag: '@soak' },
  async ({ parlour }) => {
    await useProfile(parlour)
    const [settings, save] = damage(parlour, FILES.slice(0, 2), (text) =>
      text.replace(/"format": ?1/, '"format":2'),
    )
    const later = historyLine('later').replace('"format":1', '"format":2')
    storeHistory(parlour, historyLine('first') + later)
    await parlour.launch()
    await expect(parlour.notices).toContainText('The settings come from a newer version')
    await expect(parlour.notices).toContainText('The saved game of Plus/Minus comes from a newer version')
    await expect(parlour.notices).toContainText('1 game in the history needs a newer version')
    await expectAccessible(parlour)
    await enterCode(parlour, await peekAtSecret(parlour))
    await expect.poll(() => historyIds(parlour)).toHaveLength(2)
    await parlour.quit()
    expect(parlour.read('profile/settings.json')).toBe(settings)
    expect(parlour.read('profile/saves/plus-minus.json.newer-1')).toBe(save)
    expect(parlour.read('profile/history/games.jsonl')).toContain(later)
  },
)

test('a damaged store with no backup gives the defaults; one bad field costs only itself', async ({
  parlour,
}) => {
  parlour.write('profile/settings.json', '{"format":1,')
  await parlour.launch([], { LANGUAGE: 'en' })
  await expect(parlour.notices).toContainText('so the defaults apply. It is kept as settings.json.damaged-1.')
  await parlour.quit()

  parlour.write('profile/settings.json', `\uFEFF{"format":1,"settings":{"positions":9,"attempts":5}}`)
  await parlour.launch([], { LANGUAGE: 'en' })
  await expect(parlour.notices).toContainText('positions is “9”, not a whole number from 4 to 8; using 4.')
  await parlour.press('Control+1')
  await expect(parlour.page.getByText('4 × 10 · 5 attempts')).toBeVisible()
  expect(readdirSync(parlour.profile).filter((name) => name.includes('damaged'))).toHaveLength(1)
})

test('with a profile that cannot be written, it warns and plays on', async ({ parlour }) => {
  // A folder cannot be made inside a file, even by root.
  const profile = join(parlour.write('a-file', ''), 'profile')
  await parlour.launch([`--user-data-dir=${profile}`], { LANGUAGE: 'en' })
  await expect(parlour.notices).toContainText('what it has not saved is lost when you quit.')
  await parlour.press('Control+2')
  await enterCode(parlour, await peekAtSecret(parlour))
  await expect(parlour.result).toContainText('You win')
  await parlour.press('Control+y')
  await parlour.page.getByRole('button', { name: 'Review the game of' }).click()
  await expect(parlour.page.getByRole('heading', { name: 'Review' })).toBeVisible()
})

test('missing settings and a missing history come back from their spare copies', async ({ parlour }) => {
  await useProfile(parlour)
  for (const file of ['settings.json', 'history/games.jsonl']) rmSync(join(parlour.profile, file))
  await parlour.launch()
  await expect(parlour.notices).toContainText('The settings file was missing, so its backup is in use.')
  await expect(parlour.notices).toContainText('its spare copy is in use, with 2 games.')
  await expect(parlour.page.getByText('9 attempts')).toBeVisible()
})

test('moves that could not be saved are saved at quit, once that is possible', async ({ parlour }) => {
  const obstacle = parlour.write('profile/saves', 'a file where the folder should be')
  await parlour.launch()
  await parlour.press('Control+2')
  for (const guess of ['0000', '1111']) await enterCode(parlour, guess)
  await expect(parlour.notices).toContainText('Parlour will keep trying')
  rmSync(obstacle)
  await parlour.quit()
  expect(parlour.saved('plus-minus').moves.map(({ code }) => code)).toEqual(['0000', '1111'])
})

test(
  'a lock that cannot be made is not taken for another instance',
  { tag: '@linux' },
  async ({ parlour }) => {
    // The lock has a socket in the temporary folder.
    await parlour.launch([], { TMPDIR: join(parlour.write('a-file', ''), 'tmp') })
    await expect(parlour.notices).toContainText('You can play on.')
    await parlour.press('Control+2')
    await enterCode(parlour, '0000')
    await expect.poll(() => parlour.saved('plus-minus').cursor).toBe(1)
  },
)
