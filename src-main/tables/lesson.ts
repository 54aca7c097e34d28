/** What a table needs for one scene of a lesson. */
import { randomUUID } from 'node:crypto'
import { newDeal } from '@core/contract/game'
import type { Scene } from '@core/contract/lesson'
import { Refusal } from '@core/contract/refusal'
import { gameById, loadLessons } from '@core/games'
import type { LessonRef } from '@core/lessons/list'
import { newMatch, type Match } from '@core/match/match'
import type { Messages } from '@core/messages'
import { Guide } from './guide'
import { lesson, type Policy } from './policy'

const stepsIn = (scenes: readonly Scene[]): number => scenes.flatMap(({ steps }) => steps).length

/** `index` counts the scenes from 0. */
export async function stageScene(
  { game, id }: LessonRef,
  index: number,
  t: Messages,
): Promise<{ match: Match; policy: Policy }> {
  const lessons = await loadLessons(game)
  await lessons.words.load(t.language)
  const scenes = lessons.scenes[id]
  const scene = scenes.at(index)
  if (!scene) throw new Refusal((t) => t.guest.failed)
  const deal = { game, ...newDeal(gameById(game), scene.setup, 0) }
  const words = lessons.words(t)[id][index]
  return {
    match: { ...newMatch(deal, { id: randomUUID(), startedAt: Date.now() }), position: scene.position },
    policy: lesson(new Guide(scene, words, stepsIn(scenes.slice(0, index)), stepsIn(scenes))),
  }
}
