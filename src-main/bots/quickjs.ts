/** One QuickJS engine in WebAssembly, with a bot's file loaded. It has no files, no network and no clock. */
import { readFile } from 'node:fs/promises'
import {
  EvalFlags,
  JSException,
  type JSValueHandle,
  MAX_STACK_SIZE,
  QuickJS,
  type QuickJSOptions,
} from 'quickjs-wasi'
import wasmPath from 'quickjs-wasi/quickjs.wasm?asset'
import type { Modules } from './modules'
import prelude from './prelude.js?raw'
import { BotError } from './runner'

export const MEMORY_LIMIT = 64 * 2 ** 20

/** The engine polls once in 10,000 jumps and calls, so this is 50 million of them: a second or two. */
const POLLS_A_MOVE = 5000
const FULFILLED = 1

export interface Listener {
  /** Says whether the bot may go on. */
  log(text: string): boolean
  reason(text: string): void
}

/** Node's types leave these out. */
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<QuickJSOptions['wasm']> }
type Memory = { buffer: ArrayBuffer }

/** A function that takes its argument apart by plain names, and has no other way to it, can see only those. */
function namedBy(source: string): string[] | undefined {
  if (/\b(arguments|eval)\b|\\u/.test(source)) return undefined
  return /^(?:function\b[\s\w$]*)?\(\s*\{([\s\w,]*)\}\s*\)/.exec(source)?.[1].split(/[\s,]+/)
}

let compiled: Promise<QuickJSOptions['wasm']> | undefined

export class QuickJsEngine {
  /** All that the bot can see of what it is given, where that is known. */
  named: string[] | undefined
  private polls = 0
  private silenced = false
  private memory!: Memory
  private vm!: QuickJS
  private functions!: Record<'begin' | 'ask' | 'choose', JSValueHandle>
  /** The heap as it was once the file had loaded, and where it starts. */
  private image = new Uint8Array()
  private imageAt = 0

  /** Why a file could not be loaded. The engine passes on only a text. */
  private unloadable: BotError | undefined

  constructor(private readonly modules: Modules) {}

  async start(): Promise<void> {
    const { modules } = this
    await modules.prepare()
    this.vm = await QuickJS.create({
      wasm: await (compiled ??= readFile(wasmPath).then((bytes) => WebAssembly.compile(bytes))),
      memoryLimit: MEMORY_LIMIT,
      maxStackSize: MAX_STACK_SIZE,
      timezoneOffset: 0,
      moduleLoader: {
        normalize: (importer: string, specifier: string) =>
          this.loading(() => modules.resolve(importer, specifier)),
        load: (path: string) => this.loading(() => modules.load(path)),
      },
      interruptHandler: () => ++this.polls > POLLS_A_MOVE || this.silenced,
      wasi: (memory: Memory) => {
        this.memory = memory
        return {
          clock_time_get(_clock: number, _precision: bigint, result: number) {
            new DataView(memory.buffer).setBigUint64(result, 0n, true)
            return 0
          },
        }
      },
    })
  }

  /** `room` bytes are set aside first, so that a game need not make the memory grow. */
  load(room: number, listener: Listener): void {
    const { vm, modules } = this
    const source = modules.load(modules.entry)
    const log = vm.newFunction('log', (text) => {
      this.silenced ||= !listener.log(text.toString())
      return vm.undefined
    })
    const reason = vm.newFunction('reason', (text) => {
      listener.reason(text.toString())
      return vm.undefined
    })
    vm.evalCode(`void new ArrayBuffer(${room})`)
    const own = vm.callFunction(this.defaultExport(prelude, '<prelude>'), vm.undefined, log, reason)
    const choose = this.guarded(() => this.defaultExport(source, modules.entry), 'loading')
    if (vm.typeof(choose) !== 'function') throw new BotError('no-function')
    this.named = namedBy(this.call(own.getProp('sourceOf'), [choose], ''))
    this.functions = {
      begin: own.getProp('begin'),
      ask: own.getProp(this.named ? 'askPlainly' : 'ask'),
      choose,
    }
    const { memory, stackPointer } = vm.snapshot()
    // The stack lies below everything else, and is empty between calls.
    this.imageAt = stackPointer
    this.image = memory.slice(stackPointer)
  }

  get heapSize(): number {
    return this.memory.buffer.byteLength - this.imageAt
  }

  /** Forgets all that has happened since loading. A memory that has grown cannot go back. */
  rewind(): boolean {
    if (this.heapSize !== this.image.length) return false
    new Uint8Array(this.memory.buffer).set(this.image, this.imageAt)
    return true
  }

  begin(text: string): void {
    this.call(this.functions.begin, [], text)
  }

  ask(text: string): string {
    return this.call(this.functions.ask, [this.functions.choose], text)
  }

  private call(target: JSValueHandle, before: JSValueHandle[], text: string): string {
    return this.guarded(() =>
      this.vm
        .newString(text)
        .consume((last) => this.vm.callFunction(target, this.vm.undefined, ...before, last))
        .consume((answer) => answer.toString()),
    )
  }

  private defaultExport(source: string, name: string): JSValueHandle {
    const { vm } = this
    const settled = vm.newObject()
    const keep = (key: string): JSValueHandle =>
      vm.newEphemeralFunction((value) => {
        settled.setProp(key, value)
        return vm.undefined
      })
    const loading = vm.evalCode(source, name, EvalFlags.TYPE_MODULE)
    vm.promiseThenRaw(loading, keep('exports'), keep('error'))
    vm.executePendingJobs()
    if (loading.promiseState > FULFILLED) throw new JSException(settled.getProp('error'))
    return loading.promiseState === FULFILLED ? settled.getProp('exports').getProp('default') : vm.undefined
  }

  private loading(step: () => string): string {
    try {
      return step()
    } catch (error) {
      this.unloadable = error as BotError
      throw error
    }
  }

  private guarded<Result>(run: () => Result, stage?: 'loading'): Result {
    this.polls = 0
    let result: Result
    try {
      result = run()
    } catch (error) {
      throw this.blame(error as Error, stage)
    }
    if (this.silenced) throw new BotError('output')
    return result
  }

  private blame({ name, message, stack = '' }: Error, stage?: 'loading'): BotError {
    if (stage && this.unloadable) return this.unloadable
    const place = this.modules.placeIn(stack)
    if (this.silenced) return new BotError('output', '', place)
    if (this.polls > POLLS_A_MOVE) return new BotError('budget', '', place)
    if (/^(out of memory|wasm_malloc failed)/.test(message)) return new BotError('memory', '', place)
    if (/^Maximum call stack size/.test(message)) return new BotError('recursion', '', place)
    if (name === 'SyntaxError' && stage === 'loading') return new BotError('syntax', message, place)
    return new BotError('exception', `${name}: ${message}`, place)
  }
}
