/** The players in the running app: who is at the keyboard, and the questions of who is who. */
import { basename } from 'node:path'
import { calendarDate } from '@core/profile/daily'
import { isLocalKey, playerFinder, withPlayers } from '@core/profile/identity'
import type { Question } from '../storage/players'
import type { Services } from './services'

/** The question that the window was asked last. */
let asked: Question<void> | undefined
let checked: Promise<void> | undefined

function reopenTables({ tables }: Services): void {
  tables.clear()
  tables.loadSaves(calendarDate(new Date()))
}

/** The tables are those of whoever is playing, and show everyone under the name that they have now. */
export function followPlayer(services: Services): void {
  const { profile, players, tables, page } = services
  let last = profile.current.memory
  profile.onChange(({ memory }) => {
    const before = last
    last = memory
    if (memory.playerId !== before.playerId) reopenTables(services)
    else if (memory.players === before.players) return
    for (const table of tables.all) {
      const { owner, people } = withPlayers(table.match, players.findSeated)
      table.referee.amend({ owner, people })
      table.sendFrame()
    }
    page.send({ type: 'history-changed' })
  })
}

function ask({ page }: Services, question: Question<void>, file?: string): void {
  asked = question
  page.deliver(() => ({ type: 'who-is-who', question: { file, rows: question.rows } }))
}

export async function answerWhoIsWho(answers: string[]): Promise<void> {
  const question = asked
  asked = undefined
  await question?.answer(answers)
}

export async function importHistory(services: Services, path: string): Promise<void> {
  const { page, players } = services
  const onProgress = page.progress((t, share) => t.notices.importing(t.formats.percent(share)))
  const { rows, answer: write } = await players.prepareImport(path, onProgress)
  async function answer(answers: readonly string[]): Promise<void> {
    const { added, known, unreadable, cutOff, unlisted } = await write(answers)
    page.notice(
      (t) => t.notices.historyImported(added, known, unreadable),
      unreadable > 0 ? 'warning' : 'info',
    )
    if (cutOff) page.notice((t) => t.notices.exportCutOff(basename(path), cutOff.found, cutOff.promised))
    if (unlisted > 0) page.notice((t) => t.players.unlisted(unlisted))
  }
  if (rows.length === 0) await answer([])
  else ask(services, { rows, answer }, basename(path))
}

function askToMerge(services: Services, { rows, answer }: Question<void>): void {
  ask(services, { rows, answer: (answers) => answer(answers).finally(() => reopenTables(services)) })
}

export async function offerMerge(services: Services): Promise<void> {
  askToMerge(services, await services.players.prepareMerge())
}

async function findPlayers(services: Services): Promise<void> {
  const { players, page, profile } = services
  const found = await players.recover()
  if (found.length > 0) page.notice((t) => t.players.found(found.length))
  if (!players.isListNew) return
  // An import by release 2.0 may have given the first player games that bear another's name.
  const question = await players.prepareMerge()
  const find = playerFinder(profile.current.memory.players)
  if (question.rows.some(({ key, guess }) => isLocalKey(key) && find(key)?.id !== guess))
    askToMerge(services, question)
}

/** Once in a run: mends the history, and sees that every game in it is somebody's. */
export function checkHistory(services: Services): Promise<void> {
  // A history that cannot be read has been told of by the check.
  return (checked ??= services.history.check().then(() => findPlayers(services).catch(() => undefined)))
}
