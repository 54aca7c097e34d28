export const botFaults = {
  of: (bot: string, cause: string) => `${bot}: ${cause}`,
  atLine: (bot: string, line: number, cause: string) => `${bot}, line ${line}: ${cause}`,
  causes: {
    unreadable: (detail: string) => `it cannot be read. ${detail}`,
    import: (detail: string) =>
      `it imports ${detail}, which is no .js, .ts or .json file within its own folder.`,
    syntax: (detail: string) => `its code cannot be read (${detail}).`,
    'no-function': () => 'its file must have “export default function choose(…)”.',
    exception: (detail: string) => `it threw ${detail}`,
    'not-a-move': (detail: string) => `it answered ${detail}, which is not a move of this game.`,
    illegal: (detail: string) => `it played ${detail}, which is not legal here.`,
    budget: () => 'it spent its budget for one move. Is there a loop that never ends?',
    memory: () => 'it used too much memory.',
    recursion: () =>
      'its calls went too deep: the limit is about 1,500 to 2,000. Use a loop and a list instead.',
    output: () => 'it wrote too much in one move.',
    unasked: (detail: string) => `it printed more lines than it was asked for, such as ${detail}`,
    unsent: (detail: string) => `its answer ${detail} did not arrive in time as a whole line.`,
    'slow-start': (detail: string) => `it gave no answer within ${detail} ms of being started.`,
    silence: (detail: string) => `it gave no answer in ${detail} ms.`,
    exit: (detail: string) => `its program ended (${detail}) without answering.`,
    stalled: () => 'it went round and round, and got nowhere.',
  },
  gone: (bot: string) => `The bot ${bot} is gone.`,
  takesOver: (computer: string) => `${computer} takes over.`,
}
