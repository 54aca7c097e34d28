import { number } from './formats'

export const hands = {
  files: 'Hand histories',
  export: 'Export hands',
  hand: 'Hand',
  previous: 'Previous hand',
  next: 'Next hand',
  nobody: 'Nobody',
  scaled: (scale: number) => `Amounts are shown ${number(scale)} times as large, in whole chips.`,
}
