/** What a code game's coach says, checked by listing every code. */
import { PERSON } from '@core/contract/seats'
import { playedMatch, randomPlayer } from '@core/testing/careless'
import { en } from '@core/testing/english'
import { codeWords } from '../messages'

export function codeClaims(engine, scoring, optionSets) {
  const { game, computers } = engine
  const known = new WeakMap()

  function fitting(view) {
    const { options, puzzles } = view
    if (known.has(view)) return known.get(view)
    let codes = ['']
    for (let place = 0; place < options.positions; place++)
      codes = codes.flatMap((start) =>
        [...scoring.symbols(options)]
          .filter((symbol) => scoring.allowsRepeats(options) || !start.includes(symbol))
          .map((symbol) => start + symbol),
      )
    known.set(
      view,
      codes.filter((code) => puzzles[0].rows.every((row) => agrees(code, row))),
    )
    return known.get(view)
  }

  const agrees = (code, { guess, feedback }) => scoring.isSame(scoring.score(code, guess), feedback)
  const fits = (view, code) => fitting(view).includes(code)
  const isCount = ({ view }, count) => fitting(view).length === count

  function leftBy(view, guess) {
    const sizes = new Map()
    for (const code of fitting(view)) {
      const feedback = JSON.stringify(scoring.score(code, guess))
      sizes.set(feedback, (sizes.get(feedback) ?? 0) + 1)
    }
    return [...sizes.values()].reduce((total, size) => total + size * size, 0) / fitting(view).length
  }

  const leaves = (view, guess, left) => Math.abs(leftBy(view, guess) / left - 1) <= 0.051
  const anyGuess = randomPlayer(game)
  const player = (view, random) => (random.below(5) < 3 ? anyGuess : computers.expert)(view, random)

  return {
    engine,
    words: codeWords(en).coach,
    matches: optionSets.flatMap((options) =>
      [1, 2, 3, 4, 5].map((seed) =>
        playedMatch(
          game.id,
          { options: { ...game.defaults.options, ...options }, seats: [PERSON] },
          [player],
          seed,
        ),
      ),
    ),
    // Scoring is for a maker, and has tests of its own.
    labels: ['candidates', 'scoring.compare', 'scoring.answer'],
    rare: ['review.easier', 'review.nothingNew', 'answer.probe'],
    claims: {
      codesLeft: isCount,
      opening: isCount,
      lastTry: ({ view, best }) =>
        view.puzzles[0].rows.length === view.options.attempts - 1 && fits(view, best.code),
      leaves: (at, left, count) => isCount(at, count) && leaves(at.view, at.best.code, left),
      settles: ({ view, best }) => leftBy(view, best.code) === 1,
      'review.lastTry': ({ view }) => view.puzzles[0].rows.length === view.options.attempts - 1,
      'answer.guess': ({ best }, guess) => guess.startsWith(best.code),
      'answer.certain': ({ state, best }) => state.puzzles[0].secret === best.code,
      'answer.chance': ({ view, best }, chance) =>
        fits(view, best.code) && chance === 1 / fitting(view).length,
      'answer.probe': ({ view, best }, row) => !agrees(best.code, view.puzzles[0].rows[row - 1]),
      'review.found': ({ view, played }) => fitting(view).join() === played.code,
      'review.oneIn': (at, count) => isCount(at, count) && fits(at.view, at.played.code),
      'review.onlyCode': ({ view }, best) => fitting(view).join() === best,
      'review.couldWin': ({ view, played }, best) => fits(view, best) && !fits(view, played.code),
      // It is the fault only where the coach's own guess contradicts no row.
      'review.contradicts': ({ view, played, best }, row) =>
        !agrees(played.code, view.puzzles[0].rows[row - 1]) && fits(view, best.code),
      'review.fewer': ({ view, played }, best, bestLeft, left) =>
        bestLeft < left && leaves(view, best, bestLeft) && leaves(view, played.code, left),
      'review.nothingNew': ({ view, played }, best, left, count) =>
        leftBy(view, played.code) === count && leaves(view, best, left),
      'review.easier': ({ view, played, judgement }, best) =>
        judgement.cost > 0 && leftBy(view, played.code) <= 1.1 * leftBy(view, best),
    },
  }
}
