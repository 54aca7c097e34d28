import { describe, expect, test } from 'vitest'
import { isFault } from '@core/contract/grades'
import { Random } from '@core/contract/random'
import { PERSON } from '@core/contract/seats'
import { loadEngine } from '@core/games'
import { snake } from '@core/games/snake/rules'
import { carelessMatch } from '@core/testing/careless'
import { en } from '@core/testing/english'
import { markAnswer, poseCard } from './exercises'
import { findMistakes } from './mistakes'
import { findPuzzle } from './find-puzzle'
import { matchOf } from './puzzles'
import { newMatch, replay } from '../match/match'
import { giveHint, turnAt } from '../match/thinking'

const viewOf = ({ game }, { match }) => game.view(replay(game, match).state, 0)

describe.each([
  ['poker', 1, 16],
  ['uno', 1, 12],
  ['tic-tac-toe', 12, 9],
] as const)('%s', (id, games, moves) => {
  test('a card shows what the player saw, is wrong as it was played, and is right within the noise of the best', async () => {
    const engine = await loadEngine(id)
    let cards = 0
    for (let seed = 1; seed <= games || cards === 0; seed++) {
      const match = carelessMatch(id, seed, id === 'uno' ? { handSize: 3 } : {}, moves)
      for (const { index } of findMistakes(engine, { match, seat: 0 }, en).mistakes.slice(0, 2)) {
        const card = poseCard(engine, match, index, seed, en)
        const view = viewOf(engine, card)
        expect(view).toEqual(engine.game.view(replay(engine.game, match, index).state, 0))
        const again = markAnswer(engine, card.match, match.moves[index], en)
        expect(again.isRight).toBe(false)
        expect(markAnswer(engine, card.match, again.judgement.bestMove, en)).toMatchObject({ isRight: true })
        for (const move of engine.game.legal(view).slice(0, 4)) {
          const judgement = engine.coach.judge(
            { view, move },
            { t: en, random: new Random(0), players: match.seats },
          )
          if (!isFault(judgement))
            expect(markAnswer(engine, card.match, move, en)).toMatchObject({ isRight: true })
        }
        cards++
      }
    }
  }, 60_000)
})

test.each(['mastermind', 'plus-minus'] as const)(
  'in %s the secret that the player saw is never shown, and never right',
  async (id) => {
    const engine = await loadEngine(id)
    const counts = { asSeen: 0, disguised: 0 }
    for (let seed = 1; seed <= 6; seed++) {
      const match = carelessMatch(
        id,
        seed,
        id === 'mastermind' ? { colours: 6, eachPeg: seed % 3 === 0 } : {},
      )
      for (const { index } of findMistakes(engine, { match, seat: 0 }, en).mistakes) {
        const card = poseCard(engine, match, index, seed, en)
        if (!card) continue
        const [{ secret: seen, rows }] = replay(engine.game, match, index).state.puzzles
        const [posed] = card.match.position.puzzles
        expect(posed.secret).not.toBe(seen)
        expect(viewOf(engine, card).puzzles[0]).toEqual({ secret: null, rows: posed.rows })
        expect(markAnswer(engine, card.match, { type: 'guess', code: seen }, en)).toMatchObject({
          isRight: false,
        })
        const { move } = giveHint(engine, turnAt(card.match), en)
        expect(move.code).not.toBe(seen)
        expect(markAnswer(engine, card.match, move, en)).toMatchObject({ isRight: true })
        counts[JSON.stringify(rows) === JSON.stringify(posed.rows) ? 'asSeen' : 'disguised']++
      }
    }
    expect(counts.disguised).toBeGreaterThan(2)
    // In Mastermind a code that fits is seldom a fault, so nearly every card needs its disguise.
    if (id === 'plus-minus') expect(counts.asSeen).toBeGreaterThan(2)
  },
  60_000,
)

test('a snake that shut itself in is put back at its last way out, and a plain crash makes no card', async () => {
  const engine = await loadEngine('snake')
  const options = { ...snake.defaults.options, width: 8, height: 8 }
  const deal = { game: 'snake' as const, options, seats: [PERSON], seed: 1, rulesVersion: 1 }
  const matchOf = (moves: unknown[]) => ({
    ...newMatch(deal, { id: 'a', startedAt: 0 }),
    moves,
    cursor: moves.length,
  })
  expect(findMistakes(engine, { match: matchOf(['L5']), seat: 0 }, en).mistakes).toEqual([])

  // It grows by the autopilot, then wanders, taking any step that does not kill it at once.
  for (let seed = 1; ; seed++) {
    const [state, random, moves] = [snake.start(deal), new Random(seed), []]
    while (snake.turn(state) !== undefined) {
      const view = snake.view(state, 0)
      const survives = (move: string) =>
        !snake.play(structuredClone(state), move).some(({ kind }) => kind !== 'ate')
      const steps = random.shuffle(snake.legal(view))
      moves.push(
        view.arena.length < 20
          ? engine.computers.autopilot(view, random)
          : (steps.find(survives) ?? steps[0]),
      )
      snake.play(state, moves.at(-1))
    }
    const [mistake] = findMistakes(engine, { match: matchOf(moves), seat: 0 }, en).mistakes
    if (!mistake) continue
    const card = poseCard(engine, matchOf(moves), mistake.index, 0, en)
    const again = markAnswer(engine, card.match, moves[mistake.index], en)
    expect(['dead-end', 'lost-tail', 'fruit-trap']).toContain(mistake.theme)
    expect(again.isRight).toBe(false)
    expect(markAnswer(engine, card.match, again.judgement.bestMove, en)).toMatchObject({ isRight: true })
    return
  }
})

test('a puzzle that is found has right moves of one kind alone', async () => {
  const engine = await loadEngine('tic-tac-toe')
  for (let seed = 1; seed <= 20; seed++) {
    const match = matchOf('tic-tac-toe', findPuzzle(engine, seed, en))
    const right = engine.game
      .legal(viewOf(engine, { match }))
      .filter((move) => markAnswer(engine, match, move, en).isRight)
    expect(new Set(right.map(engine.tutor.puzzles.answerOf)).size).toBe(1)
  }
})
