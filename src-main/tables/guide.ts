/** Takes a player through one scene of a lesson: it knows the step that they are at, and the script that follows it. */
import { isDeepStrictEqual } from 'node:util'
import type { LessonFrame } from '@core/api/seat'
import type { Scene, SceneWords } from '@core/contract/lesson'

export class Guide {
  private stepsDone = 0
  private script: unknown[] = []

  /** `stepsBefore` are those of earlier scenes, and `stepsInAll` those of the whole lesson. */
  constructor(
    private readonly scene: Scene,
    private readonly words: SceneWords,
    private readonly stepsBefore: number,
    private readonly stepsInAll: number,
  ) {}

  /** The move that the table is to make next, if it is not the player's. */
  get scripted(): unknown {
    return this.script[0]
  }

  get isOver(): boolean {
    return this.stepsDone === this.scene.steps.length && this.script.length === 0
  }

  /** A step's words stay until its script has been played. */
  get frame(): LessonFrame {
    const { isOver, words } = this
    const step = this.script.length === 0 ? this.scene.steps.at(this.stepsDone) : undefined
    const at = step ? this.stepsDone : this.stepsDone - 1
    return {
      text: isOver ? words.end : words.steps[at][0],
      step: this.stepsBefore + at + 1,
      steps: this.stepsInAll,
      isSceneOver: isOver,
      move: step?.move,
      isShown: step?.isShown,
      cited: step?.cited,
    }
  }

  /** Goes on past a legal move, or else says why it is wrong. */
  admit(move: unknown): string | undefined {
    if (this.script.length > 0) return void this.script.shift()
    const step = this.scene.steps[this.stepsDone]
    const isRight = step.accepts?.(move) ?? isDeepStrictEqual(move, step.move)
    if (!isRight) return this.words.steps[this.stepsDone][1]
    this.stepsDone++
    this.script = [...(step.script ?? [])]
    return undefined
  }
}
