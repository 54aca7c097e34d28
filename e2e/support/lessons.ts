/** Takes a lesson through, with a wrong move before each right one. */
import { gameById, loadLessons } from '@core/games'
import { lessonTitle, type LessonRef } from '@core/lessons/list'
import { en } from '@core/testing/english'
import { walk } from '@core/testing/lessons'
import { expect, type Parlour } from './app'
import { MOVE_MAKERS, type Hands } from './lesson-moves'

export const lessonCard = ({ page }: Parlour) => page.getByRole('region', { name: 'Lesson', exact: true })

/** A legal one, if there is any, that the board sends as it is. Where only drawing is legal, a card that does not fit. */
function wrongMove({ wrong, state }) {
  const isRepeat = ({ code }) => state.puzzles?.[0].rows.some(({ guess }) => guess === code)
  const sendable = wrong.filter((move) => !isRepeat(move))
  const plain = sendable.find(({ kind }) => kind === 'call' || kind === 'play')
  return plain ?? sendable[0] ?? { kind: 'play', cards: [state.hands[0][0]], isHopeless: true }
}

/** From that game's table, by way of Rules and Keys, and back. */
export async function takeLesson(
  hands: Hands,
  { game, id }: LessonRef,
  look?: (moment: string) => Promise<void>,
) {
  const [{ parlour }, { scenes, words }] = [hands, await loadLessons(game)]
  const [{ page }, card] = [parlour, lessonCard(parlour)]
  await words.load('en')
  await hands.use('F1', page.getByRole('contentinfo').getByRole('button'))
  const opener = page
    .getByRole('dialog')
    .getByRole('button', { name: lessonTitle(en, { game, id }), exact: true })
  await (hands.input === 'mouse' ? opener.click() : opener.press('Enter'))
  for (const [index, scene] of scenes[id].entries()) {
    const said = words(en)[id][index]
    for (const [at, step] of walk(gameById(game), scene).steps.entries()) {
      const [task, reason] = said.steps[at]
      await expect(card).toContainText(task)
      await MOVE_MAKERS[game](hands, wrongMove(step), step.state)
      await expect(parlour.refusal).toHaveText(step.wrong.length > 0 ? reason : /match/)
      await look?.(`${index}-${at}`)
      await MOVE_MAKERS[game](hands, step.move, step.state)
    }
    await expect(card).toContainText(said.end)
    await look?.(`${index}-end`)
    await hands.key('Enter', card)
  }
  await expect(card).toBeHidden()
}
