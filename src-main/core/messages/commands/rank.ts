export const rankWords = {
  summary: 'Rank poker hands',
  help: {
    file: 'A hand of five to seven cards, or two hands of five, on each line; standard input if left out or -',
    notation: `
A card is 2-9, T or 10, J, Q, K, A or 1, then C, D, H, S or a suit sign: AS 10h Q♦.
The French R, D and V are read too. Two hands may have brackets, labels, |, / or vs.
Five cards print their rank, and six or seven that of their best five.
Ten print both ranks and the winner: 1, 2 or tie.`,
  },
  badCard: (word: string) => `“${word}” is not a card. Write a rank and then a suit, as in AS, 10h or Q♦.`,
  foreignLetter: (word: string, letter: string, alphabet: string) =>
    `“${word}” is not a card: its “${letter}” is a ${alphabet} letter. Type it again in Latin letters.`,
  unevenHands: ([first, second]: number[]) =>
    `Each hand takes 5 cards, and these have ${first} and ${second}.`,
  ambiguousVs:
    '“vs” may part two hands that are a card short, or be the jack of spades. For the card, write JS.',
  repeatedCard: (word: string) => `The card “${word}” is there twice.`,
  wrongCount: (count: number) => `A line takes 5, 6, 7 or 10 cards, and this one has ${count}.`,
}
