/** Plays Mastermind and Plus/Minus from the keyboard and the accessibility tree alone. */
import { expect, type Parlour } from './app'

export const CODE_GAMES = [
  {
    id: 'mastermind',
    name: 'Mastermind',
    shortcut: 'Control+1',
    options: { colours: 10, repeats: true, maxRandomDraws: 100 },
    /** Scored here from the definition, apart from the product's own code. */
    feedbackKeys(secret: string, guess: string) {
      const exact = [...guess].filter((symbol, at) => symbol === secret[at]).length
      const times = (code: string, symbol: string) => code.split(symbol).length - 1
      const shared = [...new Set(guess)].reduce(
        (sum, symbol) => sum + Math.min(times(guess, symbol), times(secret, symbol)),
        0,
      )
      return [String(exact), String(shared - exact)]
    },
  },
  {
    id: 'plus-minus',
    name: 'Plus/Minus',
    shortcut: 'Control+2',
    options: {},
    feedbackKeys: (secret: string, guess: string) =>
      [...guess].map((digit, at) => (secret[at] > digit ? '+' : secret[at] < digit ? '-' : '=')),
  },
]

export type CodeGame = (typeof CODE_GAMES)[number]

/** Chooses a mode in the options dialog, whose first control it is. */
export async function startMode(parlour: Parlour, mode: 'Breaker' | 'Maker' | 'Duel') {
  await parlour.press('o')
  const radio = parlour.page.getByRole('radio', { name: mode })
  await expect(radio).toBeVisible()
  while (!(await radio.isChecked())) await parlour.press('ArrowRight')
  await parlour.press('Enter')
  await expect(parlour.page.getByText(new RegExp(`^${mode} · `))).toBeVisible()
}

/** Waits for the person's turn, and types a guess or a secret. */
export async function enterCode(parlour: Parlour, code: string) {
  await expect(parlour.board.getByRole('button', { name: /^(Guess|Set secret)$/ })).toBeEnabled()
  await parlour.press(...code, 'Enter')
}

/** The computer's guess that waits for feedback in a row, or `undefined` if the game has stopped asking. */
export async function guessToScore(parlour: Parlour, row: number) {
  const asked = parlour.board.getByText(`Score the guess in row ${row}.`)
  await expect(asked.or(parlour.result).or(parlour.board.getByText(/^No code fits/))).toBeVisible()
  if (!(await asked.isVisible())) return undefined
  return /guesses (\d+)\./.exec(await parlour.log.getByRole('listitem').last().innerText())?.[1]
}

export async function scoreHonestly(parlour: Parlour, game: CodeGame, secret: string, fromRow = 1) {
  for (let row = fromRow, guess; (guess = await guessToScore(parlour, row)); row++) {
    await parlour.press(...game.feedbackKeys(secret, guess), 'Enter')
  }
}

export function shownSecret(parlour: Parlour) {
  return parlour.board.getByRole('group', { name: 'The secret' })
}

/** Reads the computer's secret as a tester would: by looking in developer mode. */
export async function peekAtSecret(parlour: Parlour) {
  await parlour.press('Control+Shift+D')
  await expect(shownSecret(parlour)).not.toContainText('Hidden')
  const secret = await shownSecret(parlour).locator('.spoken').innerText()
  await parlour.press('Control+Shift+D')
  await expect(shownSecret(parlour)).toContainText('Hidden')
  return secret.replaceAll(' ', '')
}

/** A code that differs from `secret` in its first place. */
export function miss(secret: string) {
  return (secret[0] === '1' ? '2' : '1') + secret.slice(1)
}
