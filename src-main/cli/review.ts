import { availableParallelism } from 'node:os'
import type { Scale } from '@core/contract/coach'
import { isFault } from '@core/contract/grades'
import { excerpt } from '@core/contract/refusal'
import { isHuman, type Seat } from '@core/contract/seats'
import { gameWords } from '@core/games'
import { plainName } from '@core/lab/lineup'
import type { Match } from '@core/match/match'
import { reviewWords as words } from '@core/messages/commands/review'
import { and } from '@core/messages/en/formats'
import { sumLines } from '@core/review/amounts'
import { readMatches } from '../jobs/match-files'
import type { SeatReport } from '../jobs/review'
import { forkJoin } from '../pool/fork-join'
import type { DefineCommand } from './command'
import { en } from './english'
import { print, showProgress, tell } from './output'
import { badUsage, wholeNumberIn } from './usage'

const SEATS = { min: 0, max: 99 }
const NAMES_LISTED = 12

interface Flags {
  seat?: string
  player?: string
  json?: true
}

interface Seated {
  match: Match
  seat: Seat
}

const nameOf = ({ match, seat }: Seated): string => match.people?.[seat]?.name ?? plainName(match.seats[seat])
const isSameName = (one: string, other: string): boolean =>
  one.trim().localeCompare(other.trim(), 'en', { sensitivity: 'accent' }) === 0

async function chooseSeats(paths: string[], flags: Flags): Promise<Seated[]> {
  const { player } = flags
  if (player !== undefined && flags.seat !== undefined) throw badUsage(words.seatOrPlayer)
  const seat = flags.seat === undefined ? undefined : wholeNumberIn('--seat', flags.seat, SEATS)
  const all: Seated[] = []
  for (const path of paths)
    for await (const match of readMatches(path)) all.push(...match.seats.map((_, seat) => ({ match, seat })))

  const chosen = all.filter((each) =>
    player !== undefined
      ? isSameName(nameOf(each), player)
      : seat !== undefined
        ? each.seat === seat
        : isHuman(each.match.seats[each.seat]),
  )
  if (chosen.length > 0 || all.length === 0) return chosen
  if (seat !== undefined) throw badUsage(words.noSuchSeat(seat))
  const names = [...new Set(all.map((each) => excerpt(nameOf(each))))].slice(0, NAMES_LISTED)
  if (player !== undefined) throw badUsage(words.noSuchPlayer(excerpt(player), and(names)))
  await tell(words.noPeople)
  return []
}

function reportText({ id, game, seat, accuracy, rounds, decisions }: SeatReport, scale: Scale): string {
  const units = { ...gameWords(en, game).review, ...scale }
  const sums = sumLines(rounds, units, en).map(({ label, figure }) => `${label} ${figure}`)
  const mean = scale.isChance && rounds.length > 1 ? `${en.coach.meanOf(rounds.length)}. ` : ''
  const faults = decisions
    .filter(isFault)
    .map(
      ({ move, grade, played, cost, comment }) =>
        `${words.fault(move, grade, played, units.amount(cost))} ${comment}`,
    )
  const lines = rounds.length > 0 ? [`${mean}${sums.join('. ')}.`, ...faults] : []
  return `${[words.heading(excerpt(id, 64), game, seat, accuracy), ...lines].join('\n  ')}\n`
}

export const define: DefineCommand = (command, { pool }) =>
  command
    .description(words.summary)
    .argument('[FILE...]', words.help.files)
    .option('--seat <N>', words.help.seat)
    .option('--player <NAME>', words.help.player)
    .option('--json', words.help.json)
    .action(async (paths: string[], flags: Flags) => {
      if (paths.length === 0) throw badUsage(words.needsFile)
      const seats = await chooseSeats(paths, flags)
      let done = 0
      if (flags.json) await print('{"matches":[')
      await forkJoin({
        pieces: seats,
        workers: availableParallelism(),
        run: (seated, signal) => pool.background('reportOnSeat', seated, { signal }),
        async join({ report, scale }) {
          await print(flags.json ? (done > 0 ? ',' : '') + JSON.stringify(report) : reportText(report, scale))
          showProgress(++done / seats.length)
        },
      })
      if (flags.json) await print(']}\n')
    })
