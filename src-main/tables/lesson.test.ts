import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { GAME_IDS, gameById, loadLessons, loadMessages } from '@core/games'
import { LESSONS, lessonTitle } from '@core/lessons/list'
import { isValidSetup } from '@core/match/match'
import { LANGUAGES } from '@core/messages/languages'
import { en } from '@core/testing/english'
import { after, isRight, walk } from '@core/testing/lessons'
import { moveAt, tableServices } from '../testing/tables'
import { windowFrame } from './frames'
import { stageScene } from './lesson'
import { Table } from './table'

const LOADED = Object.fromEntries(await Promise.all(GAME_IDS.map(async (id) => [id, await loadLessons(id)])))
const CATALOGUES = await Promise.all(LANGUAGES.map(loadMessages))
for (const { words } of Object.values(LOADED)) await Promise.all(LANGUAGES.map(words.load))

/** A code game has thousands, so at most forty, spread evenly. */
const some = (moves) => moves.filter((_, at) => at % Math.ceil(moves.length / 40) === 0)

async function open(game, id, scene, t = en) {
  const [{ match, policy }, services] = [await stageScene({ game, id }, scene, t), tableServices()]
  const table = new Table('exercise', match, policy, services, { changed() {}, sendToWindow() {} })
  table.show()
  return { table, services }
}

beforeAll(() => void vi.useFakeTimers())
afterAll(() => void vi.useRealTimers())

describe.each(GAME_IDS)('%s', (game) => {
  const [rules, { scenes, words }] = [gameById(game), LOADED[game]]

  test('has a first lesson and at least three more, with words for every step in every language', () => {
    expect(Object.keys(scenes)).toEqual(LESSONS[game])
    expect([LESSONS[game][0], LESSONS[game].length > 3]).toEqual(['first', true])
    for (const t of CATALOGUES) {
      expect(Object.keys(words(t))).toEqual(LESSONS[game])
      for (const id of LESSONS[game]) {
        expect(lessonTitle(t, { game, id })).toBeTruthy()
        const lengths = (list) => list.map(({ steps }) => steps.length)
        expect(lengths(words(t)[id]), `${t.language} ${id}`).toEqual(lengths(scenes[id]))
      }
    }
  })

  test('says the same numbers in every language', () => {
    const numbers = (text) => (text.replace(/(?<=1)[,.\s](?=296)/, '').match(/\d+/g) ?? []).toSorted().join()
    const texts = (t) =>
      Object.values(words(t))
        .flat()
        .flatMap(({ steps, end }) => [...steps.flat(), end])
    for (const t of CATALOGUES)
      expect(texts(t).filter((text, at) => numbers(text) !== numbers(texts(en)[at]))).toEqual([])
  })

  test.each(LESSONS[game])(
    '%s refuses each wrong move with its reason, and goes on to its end',
    async (id) => {
      let number = 0
      for (const [index, scene] of scenes[id].entries()) {
        expect(isValidSetup(rules, scene.setup)).toBe(true)
        const [{ table, services }, said] = [await open(game, id, index), words(en)[id][index]]
        const { steps, end } = walk(rules, scene)
        for (const [at, { move, wrong, state }] of steps.entries()) {
          const [task, reason] = said.steps[at]
          for (const other of some(wrong))
            expect(await moveAt(table, other)).toEqual({ why: 'wrong', reason })
          expect(await moveAt(table, 'nonsense')).toEqual({ why: 'malformed' })
          expect(table.referee.reveal()).toEqual(state)
          expect(windowFrame(table)).toMatchObject({
            can: { move: true },
            lesson: { text: task, step: ++number, move },
          })
          expect(await moveAt(table, move)).toBeUndefined()
          await vi.runAllTimersAsync()
        }
        const frame = windowFrame(table)
        expect(frame).toMatchObject({ can: { move: false }, lesson: { text: said.end, isSceneOver: true } })
        expect(frame.lesson.steps === number).toBe(index === scenes[id].length - 1)
        expect([table.referee.reveal(), services.entries, table.policy.isSaved]).toEqual([end, [], false])
      }
    },
  )

  test('every right move, and not only the one shown, lets the rest of its scene be played', () => {
    for (const scene of Object.values(scenes).flat())
      walk(rules, scene).steps.forEach((step, at) => {
        expect(isRight(step, step.move)).toBe(true)
        const rest = scene.steps.slice(at).flatMap(({ move, script = [] }) => [move, ...script])
        for (const move of some(step.right)) after(rules, step.state, move, ...rest.slice(1))
      })
  })
})

test('while the script moves the player’s own snake, they cannot', async () => {
  const { table } = await open('snake', 'first', 0)
  await moveAt(table, 'R')
  expect(await moveAt(table, 'U')).toEqual({ why: 'out-of-turn' })
  expect(windowFrame(table).lesson).toMatchObject({ step: 1, move: undefined })
})

test('a script waits while its table is not shown, and then goes on where it was', async () => {
  const { table } = await open('tic-tac-toe', 'first', 0)
  await moveAt(table, 5)
  table.hide()
  await vi.runAllTimersAsync()
  expect(table.match.moves).toEqual([5])
  table.show()
  await vi.runAllTimersAsync()
  expect(table.match.moves).toEqual([5, 1])
})

test('a lesson is in the language in force, and has no scene past its last', async () => {
  const { table } = await open('uno', 'first', 0, await loadMessages('fi'))
  expect(windowFrame(table).lesson.text).toContain('korteistasi')
  await expect(open('uno', 'first', 2)).rejects.toThrow('Refused')
})
