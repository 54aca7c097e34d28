/** With developer mode off, the window is told nothing that its player may not know. */
import { GAME_IDS, gameById } from '@core/games'
import { deriveSeed } from '@core/contract/random'
import { Referee } from '@core/match/referee'
import { readMatch } from '@core/match/upgrade'
import { expect, test } from './support/app'
import { hiddenPokerHands, listsIn } from './support/leaks'
import { recordMessages } from './support/messages'

/** By game: what the person in `seat` must not be told, as it would stand in JSON. */
const SECRETS = {
  mastermind: ({ puzzles }) => [`"${puzzles[0].secret}"`],
  'plus-minus': ({ puzzles }) => [`"${puzzles[0].secret}"`],
  poker: hiddenPokerHands,
  uno: ({ hands, pile }, seat) =>
    [...hands.filter((_, other) => other !== seat), pile].filter((cards) => cards.length > 4),
}

/** A hint lists the last few codes that fit the rows, and the secret is bound to be among them. */
const CODES_THAT_FIT = /"candidates":{[^}]*}/g

function leaks(messages: string[], secrets: (string | number[])[]) {
  const sorted = (cards) => String(cards.toSorted())
  const lists = new Set(messages.flatMap((message) => [...listsIn(JSON.parse(message || '0'))].map(sorted)))
  return secrets.filter((secret) =>
    typeof secret === 'string'
      ? messages.join().replace(CODES_THAT_FIT, '').includes(secret)
      : lists.has(sorted(secret)),
  )
}

for (const id of GAME_IDS) {
  test(
    `no message during a game of ${id} holds the seed or anything hidden, until developer mode is on`,
    { tag: '@soak' },
    async ({ parlour }) => {
      await parlour.launch()
      const drain = await recordMessages(parlour)
      await parlour.page.reload()
      await parlour.page.getByRole('main').waitFor()
      await parlour.open(id)
      const game = gameById(id)
      const referee = () => new Referee(game, readMatch(parlour.saved(id)))
      await expect.poll(() => parlour.saved(id).game).toBe(id)
      const { seed } = referee().match
      const seeds = [seed, deriveSeed(seed, 0)].map(String)

      const all: string[] = []
      for (let moves = 0; moves < 8; moves++) {
        await expect.poll(() => referee().turn ?? 0).toBe(0)
        const now = referee()
        if (now.outcome) break
        const messages = await drain()
        all.push(...messages)
        expect(leaks(messages, SECRETS[id]?.(now.reveal(), 0) ?? [])).toEqual([])
        // The hint's move might be the secret itself, so it is asked for only after that check.
        await parlour.press('h', 'h', 'h')
        const playIt = parlour.page.getByRole('button', { name: 'Play it' })
        await expect(
          playIt.or(parlour.page.getByRole('main').getByText('There is nothing to advise')),
        ).toBeVisible()
        await parlour.press((await playIt.isVisible()) ? 'h' : 'Enter')
        await expect.poll(() => parlour.saved(id).cursor).toBeGreaterThan(now.match.cursor)
      }
      await parlour.press('Control+y', 'Alt+Home')
      await parlour.open(id)
      all.push(...(await drain()))
      expect(all.filter((message) => message.includes('"view"')).length).toBeGreaterThan(3)
      expect(leaks(all, seeds)).toEqual([])
      expect(all.join()).not.toContain('"seed"')

      // The same search finds both once they are sent.
      await parlour.press('Control+Shift+D')
      await expect(parlour.page.getByText(`Seed ${seed}`)).toBeVisible()
      const secrets = [seeds[0], ...(SECRETS[id]?.(referee().reveal(), 0) ?? [])]
      expect(leaks(await drain(), secrets)).toEqual(secrets)
    },
  )
}
