import { loadEngine } from '@core/games'
import { conclude } from '@core/lab/conclusion'
import { pairingOf } from '@core/lab/plan'
import { labOffer } from '@core/lab/simulate'
import { en } from '@core/testing/english'
import { LAB_JOBS } from '../jobs/lab'
import { Cancelled } from '../pool/pool'
import { runSimulation } from '../lab/simulation'

/** Does the Lab's jobs in this process. Some answer later than others, as processes would. */
function poolHere() {
  let asked = 0
  async function run(name, input, { signal } = {}) {
    const output = await LAB_JOBS[name](structuredClone(input), { t: en })
    for (let wait = asked++ % 3; wait > 0; wait--) await new Promise(setImmediate)
    if (signal?.aborted) throw new Cancelled()
    return structuredClone(output)
  }
  return { background: run, isolated: run }
}

export async function planOf(
  game,
  {
    question = 'simulate',
    games = 100,
    options = {},
    variants,
    untilClear = false,
    stopsAtFault,
    ...trial
  } = {},
) {
  const offer = labOffer(await loadEngine(game))
  const isTournament = question === 'tournament'
  return {
    question,
    games,
    ...(variants && { variants }),
    ...(isTournament && { untilClear, stopsAtFault }),
    trial: {
      ...{
        game,
        players: offer.players,
        seed: 1,
        fixedSeats: false,
        options: { ...offer.options, ...options },
      },
      ...(isTournament && { pairing: pairingOf(offer) }),
      ...trial,
    },
  }
}

export async function play(plan, options = {}) {
  const played = await runSimulation(poolHere(), plan, { workers: 2, ...options })
  const { experiment } = await loadEngine(plan.trial.game)
  return { plan, ...played, ...conclude(experiment, plan, played.results, en) }
}

export const ask = async (game, question, options?) => play(await planOf(game, question), options)
