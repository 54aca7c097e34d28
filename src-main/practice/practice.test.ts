import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs'
import { expect, test } from 'vitest'
import { addDays } from '@core/profile/daily'
import { dueCards, EMPTY_DECK, GAMES_SEARCHED, trendsOf, withFindings, type Deck } from '@core/profile/deck'
import { newEntry } from '@core/profile/history/entry'
import { carelessMatch } from '@core/testing/careless'
import { en } from '@core/testing/english'
import { PRACTICE_JOBS } from '../jobs/practice'
import { TABLE_JOBS } from '../jobs/table'
import { loadEngine } from '@core/games'
import { Random } from '@core/contract/random'
import { scratchFolder } from '../testing/scratch'
import { openStorage } from '../testing/storage'
import { MistakeSearch } from './search'
import { Sittings } from './sittings'
import { afterSitting } from './spacing'

const DAY_ONE = '2026-12-25'

function openStudy(folder: string) {
  const { history, writer, told, players } = openStorage(folder)
  const jobs: string[] = []
  const run = (name, input) => jobs.push(name) && { ...PRACTICE_JOBS, ...TABLE_JOBS }[name](input, { t: en })
  const decks = players.decks
  const study = {
    decks,
    history,
    pool: { background: run, quick: run },
    changed() {},
    failed: expect.unreachable,
  } as never
  return {
    history,
    writer,
    told,
    decks,
    jobs,
    search: new MistakeSearch(study),
    sittings: new Sittings(study),
  }
}

async function withGames(count: number) {
  const folder = scratchFolder()
  const opened = openStudy(folder)
  for (let seed = 1; seed <= count; seed++)
    opened.history.add(newEntry(carelessMatch('tic-tac-toe', seed), undefined, seed))
  await opened.search.now()
  return { folder, ...opened }
}

test('cards come back when FSRS says: ever later while they are right, and soon after a lapse', () => {
  let [memory, today] = [undefined, DAY_ONE]
  const gaps = [true, true, true, false, true].map((isRight) => {
    memory = afterSitting(memory, isRight, today)
    const gap = (Date.parse(memory.due) - Date.parse(today)) / 86_400_000
    today = memory.due
    return gap
  })
  let card = createEmptyCard(DAY_ONE)
  const expected = [Rating.Good, Rating.Good, Rating.Good, Rating.Again, Rating.Good].map(
    (rating, sitting) => {
      card = fsrs({ enable_short_term: false }).next(
        card,
        addDays(
          DAY_ONE,
          gaps.slice(0, sitting).reduce((a, b) => a + b, 0),
        ),
        rating,
      ).card
      return Math.max(1, Math.round(card.stability))
    },
  )
  expect(gaps).toEqual(expected)
  expect(gaps[0] < gaps[1] && gaps[1] < gaps[2] && gaps[3] < gaps[1]).toBe(true)
  expect(afterSitting(memory, false, '2020-01-01').due > '2020-01-01').toBe(true)
})

test('over a simulated month, each card is offered on its day and not before, and ten are new a day', async () => {
  const { folder, decks, sittings, writer } = await withGames(30)
  const total = decks.get('first').cards.length
  expect(total).toBeGreaterThan(10)
  const promised = new Map<string, string>()
  for (let day = 0; day < 30; day++) {
    const today = addDays(DAY_ONE, day)
    let fresh = 0
    for (let posed; (posed = await sittings.nextCard(today));) {
      const [{ match, index }] = dueCards(decks.get('first'), today)
      if (promised.has(`${match} ${index}`)) expect(promised.get(`${match} ${index}`)).toBe(today)
      else fresh++
      const { hint, sitting: forgotten } =
        day % 4 === 0
          ? await sittings.giveUp(posed.key, today)
          : {
              hint: (await loadEngine('tic-tac-toe')).coach.hint(posed.frame.view, {
                t: en,
                random: new Random(0),
              }),
              sitting: undefined,
            }
      const { sitting } = await sittings.answer(posed.key, hint.move, today)
      // Only the first answer counts.
      expect([forgotten, sitting].filter(Boolean)).toHaveLength(1)
      promised.set(`${match} ${index}`, addDays(today, (forgotten ?? sitting).days))
    }
    expect(fresh).toBe(Math.min(10, Math.max(0, total - 10 * day)))
    expect([...promised.values()].filter((due) => due <= today)).toEqual([])
  }
  await writer.flush()
  expect(openStudy(folder).decks.get('first')).toEqual(decks.get('first'))
})

test('only the latest games are searched, each once, and for the player whose they are', async () => {
  const { search, jobs, history, decks } = await withGames(GAMES_SEARCHED + 5)
  await search.now()
  expect(jobs).toHaveLength(GAMES_SEARCHED)
  expect(decks.get('first').searched.at(-1).match).toBe('tic-tac-toe-6')
  history.player = 'other'
  await search.now()
  expect(decks.get('other')).toEqual(EMPTY_DECK)
})

test.each([
  ['{"format":1,"cards":[{', 'damaged'],
  ['{"format":2}', 'newer'],
])('a deck that cannot be used is kept, and cards are made again: %s', async (text, why) => {
  const { folder, writer } = await withGames(5)
  await writer.flush()
  writeFileSync(join(folder, 'practice.json'), text)
  const next = openStudy(folder)
  await next.search.now()
  await next.writer.flush()
  expect(next.told).toEqual([expect.stringContaining(`practice.json.${why}-1`)])
  expect(readFileSync(join(folder, `practice.json.${why}-1`), 'utf8')).toBe(text)
  expect(next.decks.get('first').searched).toHaveLength(5)
})

test('a card whose game has gone from the history is dropped', async () => {
  const { decks, sittings } = openStudy(scratchFolder())
  const mistakes = [{ index: 0, theme: 'missed-win' as const, cost: 1 }]
  decks.change('first', (deck) =>
    withFindings(deck, { match: 'gone', game: 'tic-tac-toe', endedAt: 1 }, { decisions: 1, mistakes }),
  )
  expect(await sittings.nextCard(DAY_ONE)).toBeUndefined()
  expect(decks.get('first').cards).toEqual([])
})

test('a trend is a share of decisions, oldest first, and a deck stays within its limits', () => {
  let deck: Deck = EMPTY_DECK
  for (let game = 0; game < 400; game++) {
    const mistakes = Array.from({ length: game < 300 ? 4 : 1 }, (_, index) => ({
      index,
      theme: 'loose-call' as const,
      cost: 1,
    }))
    deck = withFindings(deck, { match: `${game}`, game: 'poker', endedAt: game }, { decisions: 10, mistakes })
  }
  expect([deck.cards.length, deck.searched.length, deck.cards[0].match]).toEqual([500, 200, '399'])
  expect(trendsOf(deck)[0].periods.map(({ rate }) => rate)).toEqual([0.4, 0.4, 0.4, 0.4, 0.1, 0.1, 0.1, 0.1])
})
