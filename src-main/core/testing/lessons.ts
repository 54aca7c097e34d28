/** A lesson's scenes played through by the rules alone, so that what it says of each position can be checked. */
import { isDeepStrictEqual } from 'node:util'
import type { Game } from '@core/contract/game'
import type { Scene, Step } from '@core/contract/lesson'
import { copyState } from '@core/match/match'

function rowsOf(symbols: string): string[] {
  const longer = (rows: string[]) => rows.flatMap((row) => [...symbols].map((symbol) => row + symbol))
  return longer(longer(longer([...symbols])))
}

function codeMoves({ phase, options: { colours } }) {
  const counts = [0, 1, 2, 3, 4]
  if (phase !== 'feedback')
    return rowsOf(colours ? '123456' : '0123456789').map((code) => ({ type: phase, code }))
  const pins = counts.flatMap((exact) => counts.map((misplaced) => ({ exact, misplaced })))
  return (colours ? pins : rowsOf('+-=')).map((feedback) => ({ type: 'feedback', feedback }))
}

/** Every legal move: of a bet the usual sizes, and of Uno's last card but one both with and without the call. */
function everyMove(game: Game, state) {
  const listed = game.legal?.(game.view(state, 0)) ?? codeMoves(state)
  const mayCall = (move) => move.kind === 'play' && state.options.callUno && state.counts[0] === 2
  return listed
    .flatMap((move) => (mayCall(move) ? [true, false].map((call) => ({ ...move, call })) : [move]))
    .filter((move) => !game.check(state, move))
}

/** A copy, after these moves and any that they force. */
export function after(game: Game, state, ...moves: unknown[]) {
  const next = copyState(state)
  for (const move of moves) {
    if (game.check(next, move)) throw new Error(`${JSON.stringify(move)} is illegal`)
    game.play(next, move)
    for (let forced; (forced = game.pacing.forcedMove?.(next));) game.play(next, forced)
  }
  return next
}

export const isRight = (step: Step, move): boolean =>
  step.accepts?.(move) ?? isDeepStrictEqual(move, step.move)

/** The position at each step with its right and wrong moves, and the one at the end. */
export function walk(game: Game, { position, steps }: Scene) {
  let end = position
  const walked = steps.map((step) => {
    const [state, moves] = [end, everyMove(game, end)]
    end = after(game, state, step.move, ...(step.script ?? []))
    const [right, wrong] = [true, false].map((wanted) =>
      moves.filter((move) => isRight(step, move) === wanted),
    )
    return { ...step, state, moves, right, wrong }
  })
  return { steps: walked, end, ...walked[0] }
}

/** By lesson: its scenes, walked. A scene has its first step's fields too. */
export function walkAll(game: Game, { scenes }: { scenes: Record<string, Scene[]> }) {
  return Object.fromEntries(
    Object.entries(scenes).map(([id, list]) => [id, list.map((scene) => walk(game, scene))]),
  )
}
