/** One bot against one opponent until the answer is clear, for the Bots page. It is kept like any run. */
import type { ConcludedRun } from '@core/api/lab'
import type { Entrant } from '@core/contract/entrant'
import type { GameId } from '@core/games'
import { lineupOf } from '@core/lab/lineup'
import { pairingOf } from '@core/lab/plan'
import type { Tournament } from '@core/lab/tournament'
import type { Verdict } from '@core/lab/verdicts'
import { request } from '../../state/bridge'
import { randomSeed } from '../lab/form.svelte'
import { lab } from '../lab/lab.svelte'

interface HeadToHeadSetup {
  game: GameId
  entrants: [mine: Entrant, opponent: Entrant]
}

export interface HeadToHead extends Pick<ConcludedRun, 'run' | 'fault'> {
  games: number
  /** Of the most that may be played. */
  share: number
  better: 0 | 1 | undefined
  verdict: Verdict
  /** The first games that the first entrant lost, counting from 0. */
  lost: number[]
}

function headToHeadOf(
  { run, fault, conclusion: { tournament, verdict } }: ConcludedRun,
  share: number,
): HeadToHead {
  const {
    pairs: [{ games, players, better }],
  } = tournament as Tournament
  return {
    run,
    fault,
    games,
    share,
    verdict,
    lost: run.results[0].lost[0],
    better: better === null ? undefined : better === players[0] ? 0 : 1,
  }
}

export async function playHeadToHead(
  { game, entrants }: HeadToHeadSetup,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (sofar: HeadToHead) => void } = {},
): Promise<HeadToHead> {
  await lab.load()
  const offer = lab.offerOf(game)
  const trial = {
    game,
    options: offer.options,
    ...lineupOf(entrants),
    seed: randomSeed(),
    fixedSeats: false,
    pairing: pairingOf(offer),
  }
  const plan = { question: 'tournament', trial, games: offer.games, untilClear: true } as const
  return headToHeadOf(
    await request('lab:run', plan, {
      signal,
      onProgress: (sofar) => onProgress?.(headToHeadOf(sofar, sofar.share)),
    }),
    1,
  )
}
