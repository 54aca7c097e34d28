/**
 * Runs inside the sandbox, before the bot. The bot could tamper with all of it, and gain nothing: what
 * comes out is only text, which is checked outside.
 *
 * @param {(text: string) => void} log
 * @param {(text: string) => void} giveReason
 */
export default function setUp(log, giveReason) {
  const { parse, stringify } = JSON
  /** @type {Record<string, unknown>} */
  const memory = {}
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, 0x7f4a7c15, 1]
  let options = {}
  let watched = false

  /** The "small fast counter" generator. */
  function random() {
    const word = (a + b + d++) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + word) | 0
    return (word >>> 0) / 2 ** 32
  }

  /** @param {unknown} value */
  function show(value) {
    if (typeof value !== 'object' || value instanceof Error || value instanceof Promise) return String(value)
    try {
      return stringify(value, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part))
    } catch {
      return String(value)
    }
  }

  /** @param {unknown} text */
  function explain(text) {
    if (watched) giveReason(show(text))
  }

  const print = (/** @type {unknown[]} */ ...values) => log(values.map(show).join(' '))
  Math.random = random
  Object.assign(globalThis, { console: { log: print, info: print, debug: print, warn: print, error: print } })

  /** @param {unknown} move */
  const write = (move) => (move instanceof Promise ? show(move) : (stringify(move) ?? show(move)))

  return {
    sourceOf: Function.prototype.call.bind(Function.prototype.toString),

    /** @param {string} text */
    begin(text) {
      ;({ 0: a, 1: b, 2: c, 3: d, 4: watched, 5: options } = parse(text))
    },

    /**
     * Reading JSON is most of what a quick bot costs, so each part is read only if it is used.
     *
     * @param {(turn: import('@core/contract/turn').TurnOf<unknown, unknown, unknown, unknown>) => unknown} choose
     * @param {string} text The view, the legal moves and the events, a line each.
     */
    ask(choose, text) {
      const legalAt = text.indexOf('\n') + 1
      const eventsAt = text.indexOf('\n', legalAt) + 1
      /** @type {undefined[]} */
      const parts = []
      const move = choose({
        get view() {
          return (parts[0] ??= parse(text.slice(0, legalAt)))
        },
        get legal() {
          return (parts[1] ??= eventsAt > legalAt + 1 ? parse(text.slice(legalAt, eventsAt)) : undefined)
        },
        get events() {
          return (parts[2] ??= parse(text.slice(eventsAt)))
        },
        options,
        memory,
        random,
        explain,
      })
      return write(move)
    },

    /**
     * For a bot that is sent only the parts that it names. Getters would cost more than they save.
     *
     * @param {(turn: object) => unknown} choose
     * @param {string} text The view, the legal moves and the events, in an array.
     */
    askPlainly(choose, text) {
      const parts = parse(text)
      return write(
        choose({
          view: parts[0],
          legal: parts[1] ?? undefined,
          events: parts[2],
          options,
          memory,
          random,
          explain,
        }),
      )
    },
  }
}
