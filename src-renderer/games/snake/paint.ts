/** Draws one moment on the canvas, in units of a cell. It is a few strokes, as Electron may be drawing in software. */
import { OFFSETS, pointOf, type Cell, type Direction, type Grid } from '@core/games/snake/rules/grid'
import { outline, type Point } from './outline'
import { paintGround, paintPortals } from './paint-ground'
import { Pen } from './pen'

export interface Trace {
  /** Head first. */
  body: readonly Cell[]
  /** Where the tail was before the last step. */
  tailWas: Cell | undefined
}

export interface Figure extends Trace {
  heading: Direction | null
  isHurt: boolean
  /** The first word of its colours' tokens. A rival is spotted too. */
  skin: 'snake' | 'rival'
}

export interface Scene {
  snakes: readonly Figure[]
  ghost?: Trace
  fruit: Cell | null
  /** With the share of its time that it has left. */
  bonus?: { cell: Cell; left: number }
  /** How far the last step has got, from 0 to 1. */
  glide: number
  /** A path to point out. */
  route: readonly Cell[]
  /** In a review, the way that the snake went. */
  played?: readonly Cell[]
}

const BODY_WIDTH = 0.74
const BACK_WIDTH = 0.46
const SPOTS = [0, 1]
const GHOST_OPACITY = 0.3
const RAYS = 9
/** The wiggle behind a snake that has not eaten yet: each joint, ahead of the head and to its side. */
const TAIL: [number, number][] = [
  [0, 0],
  [-0.45, 0.1],
  [-0.75, -0.05],
  [-1, -0.16],
  [-1.25, -0.04],
]

export class Painter {
  private readonly pen: Pen
  private readonly style: CSSStyleDeclaration
  private ground: OffscreenCanvas | undefined

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly grid: Grid,
  ) {
    this.style = getComputedStyle(canvas)
    this.pen = this.penFor(canvas.getContext('2d', { alpha: false }))
  }

  /** `cellPixels` is a whole number of the screen's own pixels, which keeps every edge sharp. */
  paint({ snakes, ghost, fruit, bonus, glide, route, played = [] }: Scene, cellPixels: number): void {
    const { pen, grid } = this
    const ground = this.groundFor(cellPixels)
    pen.context.resetTransform()
    pen.context.drawImage(ground, 0, 0)
    pen.scale(cellPixels)

    if (ghost) this.ghost(ghost, glide)
    if (fruit !== null) this.fruit(pointOf(grid, fruit))
    if (bonus) this.bonus(pointOf(grid, bonus.cell), bonus.left)
    const heads = snakes.map((figure) => this.body(figure, glide))
    for (const figure of snakes) if (figure.isHurt) this.impact(figure)
    snakes.forEach((figure, index) => heads[index].forEach((head) => this.head(head, figure)))
    // Last, so that a snake goes down into them.
    paintPortals(pen, grid)
    for (const cell of played) {
      pen.ring(pointOf(grid, cell), 0.3, 0.14, 'card-ink')
      pen.ring(pointOf(grid, cell), 0.3, 0.07, 'card')
    }
    for (const cell of route) {
      pen.disc(pointOf(grid, cell), 0.17, 'card-ink')
      pen.disc(pointOf(grid, cell), 0.13, 'focus-on-felt')
    }
  }

  private penFor(context: Pen['context'] | null): Pen {
    if (!context) throw new Error('The canvas cannot be drawn on')
    return new Pen(context, this.style)
  }

  private groundFor(cellPixels: number): OffscreenCanvas {
    const { grid, canvas } = this
    if (this.ground?.width === grid.width * cellPixels) return this.ground
    this.ground = new OffscreenCanvas(grid.width * cellPixels, grid.height * cellPixels)
    canvas.width = this.ground.width
    canvas.height = this.ground.height
    const pen = this.penFor(this.ground.getContext('2d', { alpha: false }))
    pen.scale(cellPixels)
    paintGround(pen, grid)
    return this.ground
  }

  private fruit({ x, y }: Point): void {
    this.pen.disc({ x, y: y + 0.06 }, 0.36, 'fruit')
    const leaf = [
      { x: x + 0.02, y: y - 0.28 },
      { x: x + 0.18, y: y - 0.39 },
    ]
    this.pen.stroke([leaf], 0.15, 'snake')
  }

  /** A star fruit, in a ring that runs down. */
  private bonus(centre: Point, left: number): void {
    this.pen.star(centre, 5, 0.4, 'focus-on-felt')
    this.pen.ring(centre, 0.5, 0.09, 'card', left)
  }

  private ghost({ body, tailWas }: Trace, glide: number): void {
    const { pen } = this
    const { strands, heads } = outline(this.grid, body, tailWas, glide)
    pen.context.globalAlpha = GHOST_OPACITY
    pen.stroke(strands, BODY_WIDTH, 'card')
    for (const head of heads) pen.disc(head, 0.43, 'card')
    pen.context.globalAlpha = 1
  }

  /** Gives where its head is. */
  private body({ body, tailWas, skin }: Figure, glide: number): Point[] {
    const { pen, grid } = this
    const { strands, heads, eating } = outline(grid, body, tailWas, glide)
    if (eating) this.fruit(pointOf(grid, body[0]))
    pen.stroke(strands, BODY_WIDTH, `${skin}-shade`)
    pen.stroke(strands, BACK_WIDTH, skin)
    if (skin === 'rival') pen.stroke(strands, 0.26, 'rival-spot', SPOTS)
    return heads
  }

  private head(centre: Point, { body, heading, isHurt, skin }: Figure): void {
    const { pen } = this
    const at = facing(centre, heading)
    // One cell long, it would be a ball.
    if (body.length === 1) {
      TAIL.slice(1).forEach(([ahead, aside], joint) => {
        pen.stroke([[at(...TAIL[joint]), at(ahead, aside)]], 0.56 - 0.11 * joint, skin)
      })
    }
    if (!isHurt)
      pen.stroke(
        [-0.08, 0.08].map((fork) => [at(0.4, 0), at(0.6, 0), at(0.7, fork)]),
        0.06,
        'fruit',
      )
    pen.disc(at(-0.04, 0), 0.43, `${skin}-head`)
    pen.disc(at(0.17, 0), 0.32, `${skin}-head`)
    for (const aside of [-0.21, 0.21]) {
      pen.disc(at(0.04, aside), 0.16, 'card')
      const cross = [-0.09, 0.09].map((slant) => [at(-0.05, aside - slant), at(0.13, aside + slant)])
      if (isHurt) pen.stroke(cross, 0.06, 'card-ink')
      else pen.disc(at(0.08, aside), 0.1, 'card-ink')
    }
  }

  /** A star where the snout struck. */
  private impact({ body, heading }: Figure): void {
    const snout = facing(pointOf(this.grid, body[0]), heading)(0.45, 0)
    this.pen.star(snout, RAYS, 1.15, 'focus-on-felt')
    this.pen.star(snout, RAYS, 0.8, 'card')
  }
}

/** Places by how far they are ahead of a point, and to its side. */
function facing(centre: Point, heading: Direction | null): (ahead: number, aside: number) => Point {
  const forward = OFFSETS[heading ?? 'R']
  return (ahead, aside) => ({
    x: centre.x + ahead * forward.x - aside * forward.y,
    y: centre.y + ahead * forward.y + aside * forward.x,
  })
}
