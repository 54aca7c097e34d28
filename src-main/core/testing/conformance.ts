/** The suite that every game must pass. A game's own tests call it with a random player. */
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import type { Computer } from '@core/contract/computer'
import type { Engine } from '@core/contract/engine'
import { type GameTypes, type Setup, newDeal } from '@core/contract/game'
import { type Seat, SPECTATOR } from '@core/contract/seats'
import { GAMES, gameById } from '@core/games'
import { newMatch } from '@core/match/match'
import { Referee } from '@core/match/referee'
import { testBotProtocol } from './bot-conformance'
import { en } from './english'
import { optionsSchema, withAbsent } from '@core/contract/options'
import { computerRandom, playOut } from '@core/contract/play-out'
import { Random, deriveSeed } from '@core/contract/random'

/** The suite asks for dozens of hints, and checks nothing that depends on their strength. */
const LIGHT_EFFORT = 0.01

export interface Subject<T extends GameTypes> {
  engine: Engine<T>
  /** Any valid set-up, with computer players wherever one can sit. */
  randomSetup(random: Random): Setup<T['options']>
  /** Makes any legal move, also the odd ones that no computer player would. */
  randomPlayer: Computer<T>
  /** A well-formed move that is often illegal. */
  wildMove(state: T['state'], random: Random): T['move']
  /** Throws if a card or a chip was made or lost, or the state is unsound in another way. */
  checkInvariants(state: T['state']): void
  /** Changes, in place, whatever `seat` cannot see. Games with nothing hidden leave it out. */
  disguise?(state: T['state'], seat: Seat, random: Random): void
  /** Where `legal` gives only the usual ones among very many moves. */
  listsSome?: boolean
  runs?: number
}

const MOVE_LIMIT = 200_000

function copy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data))
}

function vandalise(data: unknown): void {
  if (typeof data !== 'object' || data === null) return
  for (const [key, value] of Object.entries(data)) {
    vandalise(value)
    Object.assign(data, { [key]: null })
  }
}

export function describeConformance<T extends GameTypes>(subject: Subject<T>): void {
  const { game, computers, coach } = subject.engine
  const runs = subject.runs ?? 40

  function forSeeds(numRuns: number, body: (seed: number, setup: Setup<T['options']>) => void) {
    fc.assert(
      fc.property(fc.nat(), (seed) => body(seed, subject.randomSetup(new Random(seed + 1)))),
      { seed: 1, numRuns, endOnFailure: true },
    )
  }

  /** Plays at random, calling `visit` before each early move and a thinning share of the later ones. */
  function walk(
    seed: number,
    { options, seats }: Setup<T['options']>,
    visit: (state: T['state'], seat: Seat, random: Random, moveNumber: number) => void,
  ) {
    const random = new Random(seed + 2)
    const state = game.start(newDeal(game, { options, seats }, seed))
    const moves: T['move'][] = []
    for (let seat = game.turn(state); seat !== undefined; seat = game.turn(state)) {
      if (moves.length >= MOVE_LIMIT) expect.fail('the game does not end')
      if (random.below(moves.length + 1) < 15) visit(state, seat, random, moves.length)
      const move = subject.randomPlayer(game.view(state, seat), random)
      const rejection = game.check(state, move)
      if (rejection) expect.fail(`${JSON.stringify(move)} was refused: ${rejection.code}`)
      moves.push(copy(move))
      game.play(state, move)
    }
    return { state, moves }
  }

  describe(`${game.id} keeps the game contract`, () => {
    test('its defaults are valid and everything it declares has words', () => {
      const words = game.words(en)
      expect(v.is(optionsSchema(game.fields), game.defaults.options)).toBe(true)
      expect(game.checkSetup?.(game.defaults)).toBeUndefined()
      expect(Object.keys(computers).sort()).toEqual([...game.computers].sort())
      expect(Object.keys(words.computers).sort()).toEqual([...game.computers].sort())
      expect(Object.keys(words.options)).toEqual(expect.arrayContaining(Object.keys(game.fields)))
    })

    test('its tags are sound, and an absent option means something that can be played', () => {
      const tags = Object.values(game.fields).map(({ tag }) => tag)
      const playerTags = game.computers.map((name) => game.computerTags[name])
      for (const list of [tags, playerTags])
        expect(new Set(list.filter((tag) => tag >= 1)).size).toBe(list.length)
      expect(GAMES.filter(({ tag }) => tag === game.tag)).toEqual([gameById(game.id)])
      expect(v.is(optionsSchema(game.fields), withAbsent(game.fields, {}))).toBe(true)
    })

    test('every game ends, with nothing made or lost on the way', () => {
      forSeeds(runs, (seed, setup) => {
        const { state } = walk(seed, setup, (state) => {
          subject.checkInvariants(state)
          expect(game.outcome(state)).toBeUndefined()
        })
        subject.checkInvariants(state)
        expect(game.outcome(state)?.results).toHaveLength(setup.seats.length)
        expect(game.outcome(state)?.scores).toHaveLength(setup.seats.length)
        expect(game.check(state, subject.wildMove(state, new Random(seed)))).toBeDefined()
      })
    })

    test('stored moves replay to the same state', () => {
      forSeeds(runs, (seed, setup) => {
        const { state, moves } = walk(seed, setup, () => {})
        const again = copy(game.start(newDeal(game, setup, seed)))
        for (const move of moves) game.play(again, v.parse(game.moveSchema, move))
        expect(copy(again)).toEqual(copy(state))
      })
    })

    test('an illegal move changes nothing, and an accepted one is sound', () => {
      let refused = 0
      forSeeds(runs, (seed, setup) => {
        walk(seed, setup, (state, _seat, random) => {
          const before = JSON.stringify(state)
          const move = subject.wildMove(state, random)
          const rejection = game.check(state, move)
          expect(JSON.stringify(state)).toBe(before)
          if (rejection) return void refused++
          const branch = copy(state)
          game.play(branch, move)
          subject.checkInvariants(branch)
        })
      })
      expect(refused).toBeGreaterThan(0)
    })

    test('a view shares nothing with the state', () => {
      forSeeds(runs / 4, (seed, setup) => {
        walk(seed, setup, (state, seat) => {
          const before = JSON.stringify(state)
          if (game.uncopiedView) expect(game.uncopiedView(state, seat)).toEqual(game.view(state, seat))
          vandalise(game.view(state, seat))
          expect(JSON.stringify(state)).toBe(before)
        })
      })
    })

    test('its computer players make only legal moves, the same with and without a reason', () => {
      forSeeds(runs / 10, (seed, { options, seats }) => {
        const players = seats.map((name) => computers[name] ?? subject.randomPlayer)
        const state = game.start(newDeal(game, { options, seats }, seed))
        playOut(game, options, players, seed, seats).moves.forEach((move, index) => {
          const seat = game.turn(state) ?? -1
          if (index < 20 && seats[seat] in computers) {
            let reason = ''
            const random = computerRandom(seed, seat, index)
            expect(players[seat](game.view(state, seat), random, (why) => (reason = why(en)))).toEqual(move)
            expect(reason).toMatch(/\w/)
          }
          expect(game.check(state, move)).toBeUndefined()
          game.play(state, move)
        })
      })
    })

    test('its coach hints only legal moves', () => {
      let hints = 0
      forSeeds(runs / 10, (seed, setup) => {
        walk(seed, setup, (state, seat, _random, moveNumber) => {
          if (moveNumber > 8) return
          const hint = coach.hint(game.view(state, seat), {
            t: en,
            random: new Random(moveNumber),
            effort: LIGHT_EFFORT,
          })
          if (!hint) return
          hints++
          expect(game.check(state, hint.move)).toBeUndefined()
          expect(`${hint.nudge} ${hint.reason} ${hint.answer}`).not.toMatch(/undefined|NaN/)
        })
      })
      expect(hints).toBeGreaterThan(0)
    })

    test('a frame is a view and the public events, and never holds the seed', () => {
      forSeeds(runs / 4, (small, setup) => {
        const seed = deriveSeed(small, 1)
        const deal = { game: game.id, ...newDeal(game, setup, seed) }
        const referee = new Referee(game, newMatch(deal, { id: 'a', startedAt: 0 }))
        const state = game.start(deal)
        const opening = copy(game.opening?.(state) ?? [])
        const steps = []
        for (const move of walk(seed, setup, () => {}).moves.slice(0, 40)) {
          const mover = game.turn(state)
          expect(referee.submit(mover, steps.length, move)).toBeUndefined()
          steps.push({ seat: mover, events: copy(game.play(state, move)) })
          const seat = (steps.length % (setup.seats.length + 1)) + SPECTATOR
          const frame = copy(referee.frame(seat))
          const standing = { turn: game.turn(state), outcome: game.outcome(state), moveNumber: steps.length }
          expect(frame).toEqual({
            game: game.id,
            ...setup,
            seat,
            view: copy(game.view(state, seat)),
            opening,
            steps,
            ...standing,
          })
          expect(JSON.stringify(frame)).not.toContain(String(seed))
        }
      })
    })

    testBotProtocol(subject, (visit) => forSeeds(runs / 4, (seed, setup) => void walk(seed, setup, visit)))

    const { disguise } = subject
    if (!disguise) return

    test('changing what is hidden changes neither the view nor the hint', () => {
      let changed = 0
      forSeeds(runs / 2, (seed, setup) => {
        walk(seed, setup, (state, mover, random, moveNumber) => {
          const seat = moveNumber % 2 === 0 ? mover : random.below(setup.seats.length + 1) + SPECTATOR
          const other = copy(state)
          disguise(other, seat, random)
          if (JSON.stringify(other) !== JSON.stringify(state)) changed++
          expect(game.view(other, seat)).toEqual(game.view(state, seat))
          if (moveNumber !== 2 || seat === SPECTATOR) return
          const hintFor = (from: T['state']) =>
            coach.hint(game.view(from, seat), { t: en, random: new Random(moveNumber), effort: LIGHT_EFFORT })
          expect(hintFor(other)).toEqual(hintFor(state))
        })
      })
      expect(changed).toBeGreaterThan(0)
    })

    test('events tell nothing that a spectator’s views do not', () => {
      let compared = 0
      forSeeds(runs / 2, (seed, setup) => {
        walk(seed, setup, (state, mover, random) => {
          const move = subject.randomPlayer(game.view(state, mover), random)
          const [one, other] = [copy(state), copy(state)]
          disguise(other, random.pick([mover, SPECTATOR]), random)
          // The move may be a secret too, such as the code set or the cards thrown.
          const otherMove = random.pick([move, subject.randomPlayer(game.view(other, mover), random)])
          if (otherMove === undefined || game.check(other, otherMove)) return
          const events = [game.play(one, move), game.play(other, otherMove)]
          if (JSON.stringify(game.view(one, SPECTATOR)) !== JSON.stringify(game.view(other, SPECTATOR)))
            return
          compared++
          expect(events[1]).toEqual(events[0])
        })
      })
      expect(compared).toBeGreaterThan(0)
    })
  })
}
