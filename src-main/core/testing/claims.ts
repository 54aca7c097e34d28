/** Holds every sentence that a coach says against the position that it says it of. */
import { expect, inject, test } from 'vitest'
import { Random } from '@core/contract/random'
import { en } from './english'

/** How many of something to try: a few every day, and enough in the soak for every sentence to come up. */
export const everydayOr = (few, many) => (inject('isSoak') ? many : few)

/** Has each sentence of a catalogue report itself when it is used. Gives their paths, and how to undo that. */
function listen(words, said, prefix = '') {
  const originals = { ...words }
  const parts = Object.entries(originals).map(([key, entry]) => {
    const path = prefix + key
    if (typeof entry === 'object' && !Array.isArray(entry)) return listen(entry, said, `${path}.`)
    function note(text, args = []) {
      said.push({ path, args, text })
      return text
    }
    const get = () => (typeof entry === 'function' ? (...args) => note(entry(...args), args) : note(entry))
    Object.defineProperty(words, key, { get })
    return { paths: [path], stop: () => Object.defineProperty(words, key, { value: entry, writable: true }) }
  })
  return { paths: parts.flatMap(({ paths }) => paths), stop: () => parts.forEach(({ stop }) => stop()) }
}

/**
 * Takes a hint and a judgement at every move of `matches`, for the `seats` named or all. `claims` has a condition
 * for each sentence in `words`, other than the `labels`, and is given `{ state, view, best, played, judgement }`
 * and then the sentence's own arguments. Each must come up, unless it is `rare`, or at least a `share` of them.
 */
export function testClaims({
  engine,
  words,
  matches,
  claims,
  labels = [],
  rare = [],
  seats = undefined,
  effort = 1,
  share = 1,
}) {
  test('every sentence of the coach’s is true of its position', () => {
    const { game, coach } = engine
    const [said, checked] = [[], new Set()]
    const { paths, stop } = listen(words, said)

    function check(texts, situation, where) {
      const whole = texts.join(' ')
      expect(whole, where).not.toMatch(/undefined|NaN|Infinity|\bbits?\b|imagined|sample/)
      for (const { path, args, text } of said.splice(0)) {
        if (labels.includes(path) || !whole.includes(text)) continue
        expect(claims[path](situation, ...args), `${where}, ${path}: ${whole}`).toBe(true)
        checked.add(path)
      }
    }

    try {
      expect([...Object.keys(claims), ...labels].sort()).toEqual(paths.sort())
      for (const match of matches) {
        const state = game.start(match)
        match.moves.forEach((played, index) => {
          const [seat, where] = [game.turn(state), `${match.id}, move ${index}`]
          if (seats?.includes(seat) ?? true) {
            const view = game.view(state, seat)
            const context = { t: en, random: new Random(index), players: match.seats, effort }
            const hint = coach.hint(view, context)
            check(
              hint ? [hint.nudge, hint.reason, hint.answer] : [],
              { state, view, best: hint?.move, hint },
              where,
            )
            const judgement = coach.judge({ view, move: played }, context)
            check(
              [judgement?.comment ?? ''],
              { state, view, best: judgement?.bestMove, played, judgement },
              where,
            )
          }
          game.play(state, played)
        })
      }
    } finally {
      stop()
    }
    const missed = Object.keys(claims).filter((path) => !checked.has(path) && !rare.includes(path))
    expect(missed.length, missed.join()).toBeLessThanOrEqual((1 - share) * Object.keys(claims).length)
  })
}
