import { EventEmitter } from 'node:events'
import { afterEach, expect, test, vi } from 'vitest'
import { forkJoin } from './fork-join'
import { Cancelled, Pool } from './pool'
import { WorkerDied } from './worker'

/** The pool's bookkeeping, with processes that answer when told to. Real ones are killed in the end-to-end tests. */
function scriptedPool() {
  const children = []
  function spawn() {
    const child = Object.assign(new EventEmitter(), {
      requests: [],
      postMessage: (request) => child.requests.push(request),
      answer: (message) => child.emit('message', { id: child.requests.at(-1).id, ...message }),
      kill: vi.fn(),
    })
    children.push(child)
    return child
  }
  return { pool: new Pool(spawn, () => 'en'), children }
}

const settle = () => new Promise((resolve) => setImmediate(resolve))
afterEach(() => vi.useRealTimers())

test.each(['quick', 'background', 'isolated', 'history'])(
  'a %s job whose process dies is tried once more, and only once',
  async (kind) => {
    const { pool, children } = scriptedPool()
    const job = pool[kind]('warmUp')
    await settle()
    children[0].emit('exit')
    await settle()
    children[1].emit('exit')
    await expect(job).rejects.toBeInstanceOf(WorkerDied)
    expect(children).toHaveLength(2)
  },
)

test('the warm process serves in order, and skips a job that was cancelled while it waited', async () => {
  const { pool, children } = scriptedPool()
  const controller = new AbortController()
  const jobs = Promise.allSettled([
    pool.quick('move', 1),
    pool.quick('move', 2, controller),
    pool.quick('move', 3),
  ])
  controller.abort()
  for (const output of ['first', 'third']) {
    await settle()
    children[0].answer({ type: 'done', output })
  }
  expect(await jobs).toMatchObject([
    { value: 'first' },
    { reason: expect.any(Cancelled) },
    { value: 'third' },
  ])
  expect(children[0].requests.map(({ input }) => input)).toEqual([1, 3])
})

test('a move that is held up behind another job gets a process of its own', async () => {
  vi.useFakeTimers()
  const { pool, children } = scriptedPool()
  void pool.quick('hint', 'slow')
  const move = pool.quick('move', 1)
  await vi.advanceTimersByTimeAsync(1000)
  // No second process could start sooner than the first.
  expect(children).toHaveLength(1)
  children[0].emit('message', { type: 'started' })
  await vi.advanceTimersByTimeAsync(100)
  for (const output of [undefined, 'moved']) {
    children[1].answer({ type: 'done', output })
    await vi.advanceTimersByTimeAsync(0)
  }
  expect(await move).toBe('moved')
  await vi.runAllTimersAsync()
  expect(children.map(({ kill }) => kill.mock.calls.length)).toEqual([0, 1])
})

test('moves, the history, bots and background work never share a process', async () => {
  const { pool, children } = scriptedPool()
  const kinds = ['quick', 'history', 'isolated', 'background']
  for (const [index, kind] of [...kinds.entries(), ...kinds.entries()]) {
    const job = pool[kind]('warmUp', kind)
    children[index].answer({ type: 'done' })
    await job
  }
  const inputs = children.map(({ requests }) => requests.map(({ input }) => input))
  expect(inputs).toEqual(kinds.map((kind) => [kind, kind]))
})

test('cancelling a background job ends its process, with no retry', async () => {
  const { pool, children } = scriptedPool()
  const controller = new AbortController()
  const onProgress = vi.fn()
  const job = pool.background('review', 1, { signal: controller.signal, onProgress })
  children[0].answer({ type: 'progress', share: 0.5 })
  controller.abort()
  children[0].emit('exit')
  await expect(job).rejects.toBeInstanceOf(Cancelled)
  expect(onProgress.mock.calls.map(([share]) => share)).toEqual([0.5])
  expect(children.map(({ kill }) => kill.mock.calls.length)).toEqual([1])
})

test('a background process is used again, and ended once it has been idle', async () => {
  vi.useFakeTimers()
  const { pool, children } = scriptedPool()
  for (const output of [1, 2]) {
    const job = pool.background('review', 1)
    children[0].answer({ type: 'done', output })
    expect(await job).toBe(output)
  }
  expect(children[0].kill).not.toHaveBeenCalled()
  vi.runAllTimers()
  expect(children[0].kill).toHaveBeenCalledOnce()
})

test('results are joined in order, and a stalled piece keeps the others from running far ahead', async () => {
  const [started, joined] = [[], []]
  let release
  const run = (piece) => (
    started.push(piece),
    piece === 0 ? new Promise((resolve) => (release = resolve)) : Promise.resolve(piece)
  )
  const pieces = Array.from({ length: 50 }, (_, piece) => piece)
  const done = forkJoin({ pieces, workers: 2, run, join: (result) => void joined.push(result) })
  await settle()
  expect([started.length, joined.length]).toEqual([8, 0])
  release(0)
  await done
  expect(joined).toEqual(pieces)
})

test('a failure leaves an unbroken prefix, and stops the rest', async () => {
  const [joined, signals] = [[], []]
  const run = async (piece, signal) => (
    signals.push(signal),
    piece === 3 ? Promise.reject(new Cancelled()) : piece
  )
  const done = forkJoin({
    pieces: [0, 1, 2, 3, 4, 5],
    workers: 2,
    run,
    join: (result) => void joined.push(result),
  })
  await expect(done).rejects.toBeInstanceOf(Cancelled)
  expect(joined).toEqual([0, 1, 2])
  expect(signals[0].aborted).toBe(true)
})
