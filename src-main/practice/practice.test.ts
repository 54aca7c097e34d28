import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs'
import * as v from 'valibot'
import { expect, onTestFinished, test, vi } from 'vitest'
import { turnAt } from '@core/match/thinking'
import { loadBook } from '@core/practice/puzzles'
import { addDays } from '@core/profile/daily'
import {
  accuraciesOf,
  deckSchema,
  dueCards,
  EMPTY_DECK,
  GAMES_SEARCHED,
  trendsOf,
  withFindings,
  type Deck,
} from '@core/profile/deck'
import { newEntry } from '@core/profile/history/entry'
import { carelessMatch } from '@core/testing/careless'
import { en } from '@core/testing/english'
import { PRACTICE_JOBS } from '../jobs/practice'
import { TABLE_JOBS } from '../jobs/table'
import { Tables } from '../tables/tables'
import { askAt, moveAt, tableServices } from '../testing/tables'
import { scratchFolder } from '../testing/scratch'
import { openStorage } from '../testing/storage'
import { MistakeSearch } from './search'
import { Exercises } from './exercises'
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
  const tables = new Tables({ ...tableServices(), savesOf: () => new Map() })
  return {
    history,
    writer,
    told,
    decks,
    jobs,
    search: new MistakeSearch(study),
    exercises: new Exercises(study, tables),
    table: () => tables.all[0],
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
})

test('over a simulated month, each card is offered on its day and not before, and ten are new a day', async () => {
  const { folder, decks, exercises, table, writer } = await withGames(30)
  const total = decks.get('first').cards.length
  expect(total).toBeGreaterThan(10)
  const promised = new Map<string, string>()
  for (let day = 0; day < 30; day++) {
    const today = addDays(DAY_ONE, day)
    let fresh = 0
    while (dueCards(decks.get('first'), today).length > 0 && (await exercises.nextCard(today))) {
      const [{ match, index }] = dueCards(decks.get('first'), today)
      if (promised.has(`${match} ${index}`)) expect(promised.get(`${match} ${index}`)).toBe(today)
      else fresh++
      const { move } = await TABLE_JOBS.hint(turnAt(table().referee), { t: en })
      if (day % 4 === 0) await askAt(table(), 'seat:act', { action: 'giveUp' })
      // Only the first answer counts.
      expect(await moveAt(table(), move)).toEqual(day % 4 === 0 ? { why: 'out-of-turn' } : undefined)
      const { isRight, backInDays } = table().answer.marking
      expect(isRight).toBe(day % 4 !== 0)
      promised.set(`${match} ${index}`, addDays(today, backInDays))
    }
    expect(fresh).toBe(Math.min(10, Math.max(0, total - 10 * day)))
    expect([...promised.values()].filter((due) => due <= today)).toEqual([])
  }
  await writer.flush()
  expect(openStudy(folder).decks.get('first')).toEqual(decks.get('first'))
})

test('a card that is missed comes back after the others until it is right, and keeps its day', async () => {
  const { decks, exercises, table } = await withGames(4)
  const [first, ...others] = exercises.due(DAY_ONE)
  const sit = async (isRight: boolean) => {
    await exercises.nextCard(DAY_ONE)
    if (isRight) await moveAt(table(), (await TABLE_JOBS.hint(turnAt(table().referee), { t: en })).move)
    else await askAt(table(), 'seat:act', { action: 'giveUp' })
  }
  await sit(false)
  expect(exercises.due(DAY_ONE)).toMatchObject([...others, first])
  for (let left = others.length; left > 0; left--) await sit(true)
  const { cards } = decks.get('first')
  await sit(false)
  expect(exercises.due(DAY_ONE)).toMatchObject([first])
  await sit(true)
  expect([exercises.due(DAY_ONE), decks.get('first').cards]).toEqual([[], cards])
})

test('only the first answer to a task counts, and each leads to one that is left', async () => {
  const { decks, exercises, table } = openStudy(scratchFolder())
  const answer = async () => moveAt(table(), (await TABLE_JOBS.hint(turnAt(table().referee), { t: en })).move)
  await exercises.task('plus-minus', DAY_ONE)
  await answer()
  expect(await exercises.task('tic-tac-toe', DAY_ONE)).toMatchObject({ level: 4, nextTask: 'poker' })
  await askAt(table(), 'seat:act', { action: 'giveUp' })
  await exercises.task('tic-tac-toe', DAY_ONE)
  await answer()
  expect(decks.get('first').tasks).toEqual({ [DAY_ONE]: { 'plus-minus': true, 'tic-tac-toe': false } })
})

test('puzzles need no search until their book is well read, and then new ones join it', async () => {
  const { decks, exercises, jobs } = openStudy(scratchFolder())
  const seeds = (await loadBook('tic-tac-toe')).puzzles.map(({ deal }) => deal.seed)
  for (let posed = 0; posed < seeds.length; posed++) {
    if (posed === 100) expect(jobs).toEqual([])
    await exercises.nextPuzzle('tic-tac-toe')
    await new Promise(setImmediate)
  }
  const { recent } = decks.get('first').puzzles['tic-tac-toe']
  expect(recent.filter(([seed]) => !seeds.includes(seed)).length).toBeGreaterThan(10)
})

test('a deck from before there were grades keeps its cards, and its games gain their accuracy', async () => {
  const { decks, search } = await withGames(12)
  const whole = decks.get('first')
  expect(Object.keys(accuraciesOf(whole, 'tic-tac-toe')).length).toBeGreaterThan(5)
  const older = {
    ...whole,
    cards: whole.cards.slice(1),
    searched: whole.searched.map(({ accuracy: _, ...rest }) => rest),
  }
  decks.change('first', () => v.parse(deckSchema, older))
  expect(accuraciesOf(decks.get('first'), 'tic-tac-toe')).toEqual({})
  await search.now()
  expect(decks.get('first')).toEqual({ ...whole, cards: older.cards })
})

test('a card that was sat with the clock ten years fast counts as sat today', async () => {
  const { exercises, table } = await withGames(3)
  await exercises.nextCard('2036-12-25')
  await askAt(table(), 'seat:act', { action: 'giveUp' })
  const sat = (today) => exercises.due(today).filter(({ memory }) => memory)
  expect(sat(DAY_ONE)).toEqual([])
  expect(sat(addDays(DAY_ONE, table().answer.marking.backInDays))).toHaveLength(1)
})

test('once a card of Ultimate is answered, the board says whose turn it then is', async () => {
  const { exercises, table, decks, history } = openStudy(scratchFolder())
  const match = carelessMatch('ultimate', 1, {}, 6)
  history.add(newEntry(match, undefined, 1))
  const mistakes = [{ index: 0, theme: 'wrong-board', cost: 1 }]
  decks.change(history.playerId, (deck) =>
    withFindings(deck, { match: match.id, game: 'ultimate', endedAt: 1 }, { decisions: 1, mistakes }),
  )
  const { frame } = await exercises.nextCard(DAY_ONE)
  const answered = await askAt(table(), 'seat:move', { moveNumber: 0, move: match.moves[0] })
  expect([frame.turn, answered.frame.turn, answered.frame.can.move]).toEqual([0, 1, false])
})

test('only the latest games are searched, each once, and for the player whose they are', async () => {
  const { search, jobs, history, decks } = await withGames(GAMES_SEARCHED + 5)
  await search.now()
  expect(jobs).toHaveLength(GAMES_SEARCHED)
  expect(decks.get('first').searched.at(-1).match).toBe('tic-tac-toe-6')
  history.playerId = 'other'
  await search.now()
  expect(decks.get('other')).toEqual(EMPTY_DECK)
})

test('a long game is searched in pieces, by turns with the others, and a quit keeps them', async () => {
  const whole = (await withGames(2)).decks.get('first')
  // Every move seems to take a minute, and so ends its piece.
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000))
  onTestFinished(() => clock.mockRestore())
  const folder = scratchFolder()
  const first = openStudy(folder)
  const matches = [1, 2].map((seed) => carelessMatch('tic-tac-toe', seed))
  for (const [at, match] of matches.entries()) first.history.add(newEntry(match, undefined, at + 1))
  const push = first.jobs.push.bind(first.jobs)
  first.jobs.push = (name) => {
    if (first.jobs.length === 3) first.history.playerId = 'nobody'
    return push(name)
  }
  await first.search.now()
  await first.writer.flush()

  const next = openStudy(folder)
  expect(next.decks.get('first').unfinished).toMatchObject({
    'tic-tac-toe-1': { next: 2 },
    'tic-tac-toe-2': { next: 2 },
  })
  await next.search.now()
  expect(next.jobs).toHaveLength(matches[0].cursor + matches[1].cursor - 4)
  expect(next.decks.get('first')).toEqual(whole)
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
  const { decks, exercises } = openStudy(scratchFolder())
  const mistakes = [{ index: 0, theme: 'missed-win' as const, cost: 1 }]
  decks.change('first', (deck) =>
    withFindings(deck, { match: 'gone', game: 'tic-tac-toe', endedAt: 1 }, { decisions: 1, mistakes }),
  )
  expect(await exercises.nextCard(DAY_ONE)).toBeUndefined()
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
