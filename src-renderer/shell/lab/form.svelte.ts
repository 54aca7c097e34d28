/** What the Lab's form holds, and the plan that it comes to. */
import type { EntryFolder } from '@core/api/bots'
import { playerOf, type Entrant } from '@core/contract/entrant'
import { gameById } from '@core/games'
import { entrantsOf, lineupOf, type Lineup } from '@core/lab/lineup'
import {
  pairingOf,
  TOURNAMENT_PLAYERS,
  type LabOffer,
  type Plan,
  type Question,
  type Trial,
} from '@core/lab/plan'
import { changesFrom, EVERY_RULE, PRESETS, settableWith, variantsOf } from '@core/lab/variants'
import { bots } from '../../state/bots.svelte'

export type TrialSetup = Pick<Trial, 'options' | 'players'>

/** In place of an option to vary: any other players and rules. */
export const SECOND_SETUP = 'second'

const SEED_LIMIT = 1_000_000
/** For each pair, of which a class has hundreds. */
const GAMES_IN_A_CLASS = 200

export function randomSeed(): number {
  return Math.floor(Math.random() * SEED_LIMIT)
}

function usualRivals({ game }: LabOffer): string[] {
  const { computers } = gameById(game)
  return computers.length > 1 ? computers.toReversed() : [...computers, ...computers]
}

export class LabForm {
  question = $state<Question>('simulate')
  setup: TrialSetup
  second: TrialSetup
  /** A tournament's, who meet two at a time. */
  rivals: string[]
  /** More of them, which are not among the profile's bots. */
  folder = $state.raw<EntryFolder>()
  games: number
  seed = $state(randomSeed())
  fixedSeats = $state(false)
  untilClear = $state(true)
  private chosenVariable = $state('')

  constructor(readonly offer: LabOffer) {
    const { options, players, games } = offer
    this.setup = $state.raw({ options, players })
    this.second = $state.raw({ options, players })
    this.rivals = $state.raw(usualRivals(offer))
    this.games = $state(games)
  }

  /** A game for one has no seats to compare. */
  get questions(): Question[] {
    return [
      'simulate',
      'tournament',
      'compare',
      ...(this.offer.playerRange.max > 1 ? (['seats'] as const) : []),
    ]
  }

  get variables(): string[] {
    const { offer, setup } = this
    const groups = [EVERY_RULE, PRESETS].filter(
      (group) => variantsOf(offer, setup.options, group).length > Number(group === EVERY_RULE),
    )
    return [...groups, ...settableWith(offer, setup.options), SECOND_SETUP]
  }

  get vary(): string {
    return this.variables.includes(this.chosenVariable) ? this.chosenVariable : this.variables[0]
  }

  get playerRange(): LabOffer['playerRange'] {
    if (this.question !== 'tournament') return this.offer.playerRange
    const entered = this.folder?.bots.length ?? 0
    return { min: Math.max(0, TOURNAMENT_PLAYERS.min - entered), max: TOURNAMENT_PLAYERS.max - entered }
  }

  get players(): string[] {
    return this.question === 'tournament' ? this.rivals : this.setup.players
  }

  set players(players: string[]) {
    if (this.question === 'tournament') this.rivals = players
    else this.setup = { ...this.setup, players }
  }

  get plan(): Plan {
    const { offer, question, games, seed, players, setup, second, untilClear } = this
    const hasSecond = question === 'compare' && this.vary === SECOND_SETUP
    const fixedSeats = this.fixedSeats && (question === 'simulate' || question === 'compare')
    const lineup = lineupOf(this.entrants([...players, ...(hasSecond ? second.players : [])]))
    const trial = { game: offer.game, options: setup.options, players, bots: lineup.bots, seed, fixedSeats }
    if (question === 'tournament')
      return {
        question,
        trial: { ...trial, ...this.withEntries(trial), pairing: pairingOf(offer) },
        games,
        untilClear,
      }
    if (question !== 'compare') return { question, trial, games }
    if (!hasSecond) return { question, trial, games, variants: variantsOf(offer, setup.options, this.vary) }
    const isSameLineup = second.players.join('\n') === players.join('\n')
    const variant = {
      set: changesFrom(setup.options, second.options),
      ...(!isSameLineup && { players: second.players }),
    }
    return { question, trial, games, variants: [variant] }
  }

  /** A class plays among itself, and each pair as many games, so that their wins can be compared. */
  enter(folder: EntryFolder): void {
    const rivals = usualRivals(this.offer).slice(0, Math.max(0, TOURNAMENT_PLAYERS.min - folder.bots.length))
    const games = Math.min(this.games, GAMES_IN_A_CLASS)
    Object.assign(this, { folder, rivals, games, question: 'tournament', untilClear: false })
  }

  leaveOutFolder(): void {
    this.folder = undefined
    if (this.rivals.length < TOURNAMENT_PLAYERS.min) this.rivals = usualRivals(this.offer)
  }

  private withEntries(lineup: Lineup): Lineup {
    return this.folder ? lineupOf([...this.folder.bots, ...entrantsOf(lineup)]) : lineup
  }

  /** A second set-up starts as a copy of the first. */
  chooseVariable(vary: string): void {
    this.chosenVariable = vary
    this.second = this.setup
  }

  /** Without any bot that is gone. */
  private entrants(players: string[]): Entrant[] {
    return players.flatMap((player) => bots.entrant(this.offer.game, player) ?? [])
  }

  /** Sets the form as it was for a kept run, so that one thing can be changed and the question put again. */
  fill(plan: Plan): void {
    const { options, players, seed, fixedSeats } = plan.trial
    Object.assign(this, { question: plan.question, games: plan.games, seed, fixedSeats })
    this.setup = { ...this.setup, options }
    const isAtHand = (names: string[]): boolean => this.entrants(names).length === names.length
    if (isAtHand(players)) this.players = players
    if (plan.question === 'tournament') {
      const entries = (plan.trial.bots ?? [])
        .filter((bot) => bot.kind === 'file')
        .filter((bot) => !isAtHand([playerOf(bot)]))
      this.folder = entries.length > 0 ? { name: '', bots: entries } : undefined
      this.rivals = players.filter((player) => isAtHand([player]))
      this.untilClear = plan.untilClear
    }
    if (plan.question !== 'compare') return
    const [{ set, players: others = players }] = plan.variants
    const gives = (vary: string): boolean =>
      vary === SECOND_SETUP ||
      JSON.stringify(variantsOf(this.offer, options, vary)) === JSON.stringify(plan.variants)
    this.chosenVariable = this.variables.find(gives) ?? SECOND_SETUP
    this.second = { options: { ...options, ...set }, players: isAtHand(others) ? others : this.setup.players }
  }
}
