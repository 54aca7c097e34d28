/** What release 3.0 stored, taken in by the ways that a player's own files take. */
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { jsonOf } from './support/cli'
import { historyIds } from './support/history'
import { recordsOf, RELEASE_3 } from './support/releases'

const PROFILE = join(RELEASE_3, 'profile')
const ENTRIES = recordsOf('export.jsonl', RELEASE_3).slice(1)

const stored = (name: string) => JSON.parse(readFileSync(join(PROFILE, name), 'utf8'))
function contentOf(name: string) {
  const { format: _format, ...content } = stored(name)
  return content
}

test('the profile opens whole: players, saves, history, practice, a run and an open table', async ({
  parlour,
}) => {
  cpSync(PROFILE, parlour.profile, { recursive: true })
  cpSync(join(RELEASE_3, 'hosted.json'), join(parlour.profile, 'hosted.json'))
  const page = await parlour.launch()
  const ask = async (channel: string, payload?: unknown) => (await parlour.request(channel, payload)).value
  await expect(page.getByRole('dialog', { name: 'Reopen the table?' })).toContainText('Mum')
  await page.getByRole('button', { name: 'Close the table' }).click()

  const { players, playerId } = stored('players.json')
  expect(await ask('app:start')).toMatchObject({
    ...contentOf('settings.json'),
    memory: { players, playerId, ...contentOf('player.json') },
  })
  await page.reload()

  const saves = readdirSync(join(PROFILE, 'saves')).filter((name) => !name.includes('replaced'))
  expect(saves).toHaveLength(9)
  for (const { game, id, cursor } of saves.map((name) => stored(`saves/${name}`)))
    expect(await ask('table:open', game)).toMatchObject({ game, id, moveNumber: cursor })
  const own = ENTRIES.filter(({ match }) => match.owner === playerId)
  expect(await historyIds(parlour)).toEqual(expect.arrayContaining(own.map(({ match }) => match.id)))

  expect((await ask('practice:tasks', '2027-01')).results).toEqual({ '2027-01-01': { uno: false } })
  const { accuracy, match } = stored('practice.json').searched.find(({ game }) => game === 'uno')
  expect(await ask('practice:accuracies', 'uno')).toMatchObject({ [match]: accuracy })

  const [run] = readdirSync(join(PROFILE, 'lab'))
  // As it is stored, where the least of no games is null.
  const opened = JSON.stringify(await ask('lab:open', run.replace('.json', '')))
  expect(JSON.parse(opened)).toMatchObject(contentOf(`lab/${run}`))

  await ask('profile:change', { memory: { playerId: players[1].id } })
  const { id } = stored(`players/${players[1].id}/saves/plus-minus.json`)
  await expect.poll(() => ask('table:open', 'plus-minus')).toMatchObject({ id })
  await expect(parlour.notices).toHaveText('')
})

test('every game replays to its outcome, every code deals its game, hands read back and a bot plays', ({
  parlour,
}) => {
  const [{ matches }] = jsonOf(parlour, ['replay', join(RELEASE_3, 'export.jsonl'), '--json'])
  expect(matches).toMatchObject(ENTRIES.map(({ match, outcome }) => ({ id: match.id, outcome })))

  const records = recordsOf('codes.jsonl', RELEASE_3)
  expect(jsonOf(parlour, ['code', ...records.map(({ code }) => code), '--json'])).toMatchObject(
    records.map(({ code: _code, ...deal }) => deal),
  )
  expect(jsonOf(parlour, ['replay', join(RELEASE_3, 'hands.phhs'), '--json'])[0].matches).toHaveLength(5)

  const players = `${join(PROFILE, 'bots/tic-tac-toe/last-free/bot.ts')},a`
  expect(
    jsonOf(parlour, ['simulate', 'tic-tac-toe', '--players', players, '--games', '4', '--json']),
  ).toMatchObject([{ games: 4 }])
})
