import type { GameMessages } from '@core/contract/words'
import { capital, number, percent, plural, signed } from '@core/messages/en/formats'

type Who = string | undefined

const COLOURS = ['red', 'yellow', 'green', 'blue']
const SYMBOLS = [...'0123456789', 'skip', 'reverse', '+2']
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']
const cards = (count: number) => plural(count, '# card', '# cards')

export const words = {
  name: 'Uno',
  tagline: 'Match the colour or the symbol, and be first to empty your hand.',
  rules: [
    'On your turn, play a card that matches the top card’s colour or symbol, or play a black card and name a colour. The first to run out of cards wins.',
    'A skip passes over the next player, and a reverse turns the direction of play. After a +2 or a +4, the next player draws that many cards and loses the turn.',
  ],
  ruleBook: {
    dealt: (count: number) => `Everyone gets ${cards(count)}.`,
    mustPlay: 'You must play if you can. If you cannot, you draw until a card fits.',
    mayDraw: 'You may draw instead of playing. If the card fits, play it or keep it.',
    drawLimit: (count: number) => `You draw at most ${cards(count)} in a turn.`,
    multiCard:
      'You may play several cards of one symbol at once. The first must match, the last ends on top, and every one acts.',
    noBlackLast: 'A black card cannot be your last.',
    playOn: 'Play goes on until every place is decided.',
    call: 'Call Uno before you play your last card but one, or draw two.',
    challenge:
      'A +4 is honest only if its player has no card of the current colour: when challenged, a bluffer draws the four, and otherwise the challenger draws six.',
    reverseSkips: 'With two players a reverse acts as a skip.',
    scoring:
      'In a match, whoever goes out first scores the cards then left in the other hands: face value for a number, 20 for an action card and 50 for a black one.',
    sevenZero: 'A 7 swaps your hand with a player of your choice, and a 0 passes every hand on.',
    jumpIn: 'Whoever holds the very card on top may jump in with it out of turn.',
    catching: 'A missed call costs two cards only if someone catches it.',
  },
  options: {
    match: { label: 'Match', values: { 'one-game': 'One game', 'to-500': 'To a target' } },
    multiCard: { label: 'Several cards in a play', help: 'All of one symbol; the first must match.' },
    drawLimit: { label: 'Most cards drawn in a turn', help: '0 means until one fits.' },
    mustPlay: { label: 'Must play if you can', help: 'If off, you may draw instead.' },
    stacking: { label: 'Stacking', help: 'A +2 answers a +2, and a +4 a +4.' },
    challenge: { label: 'A +4 can be challenged', help: 'It is honest only without the current colour.' },
    blackLast: { label: 'A black card may be your last', help: 'If off, you draw a card first.' },
    reverseSkips: { label: 'A reverse skips with two players', help: 'So you play again.' },
    callUno: { label: 'Uno must be called', help: 'Forgetting costs two cards.' },
    firstCard: {
      label: 'First card',
      help: 'Standard: a +4 goes back, and on a wild the first player names the colour.',
      values: { dealer: 'The dealer’s play', standard: 'Standard' },
    },
    finish: {
      label: 'The game ends when',
      help: 'The table stops once the placings are known. The Lab plays the last hand out alone, and counts those turns.',
      values: { first: 'The first is out', 'one-left': 'One is left', everyone: 'Everyone is out' },
    },
    soloEnding: { label: 'The last player plays on alone' },
    sevenZero: { label: '7-0', help: 'A 7 swaps your hand with another; a 0 passes every hand on.' },
    jumpIn: { label: 'Jump in', help: 'Play the very card on top, even out of turn.' },
    mixedStacking: {
      label: 'Mixed stacking',
      help: 'With stacking, a +4 also answers a +2, and a +2 of its colour a +4.',
    },
    catching: { label: 'Catch a missed call', help: 'Forgetting costs two cards only if someone notices.' },
    partners: { label: 'Partners', help: 'Four players. Either of two opposite wins for both.' },
    handSize: { label: 'Cards in a hand', help: 'How many each player is dealt.' },
    target: { label: 'Target', help: 'The points that win the match.' },
  },
  presets: { standard: 'Standard', family: 'Family', house: 'House' },
  partnersNeedFour: 'Partners need exactly four players.',
  computers: {
    dumb: { name: 'Dumb', style: 'Plays anything that fits, at random.' },
    wise: { name: 'Wise', style: 'Stays in its long colours and remembers what you passed on.' },
    expert: { name: 'Expert', style: 'Counts the cards, hoards black ones and plans its way out.' },
  },
  score: (points: number) => plural(points, '# point', '# points'),
  turnsLabel: 'Turns a game',
  review: {
    round: (round: number) => `Game ${round}`,
    standingLabel: 'Estimated chance of winning',
    standing: (chance: number) => percent(chance),
    amount: (chance: number) => percent(chance),
    startLabel: 'Chance at the start',
    themes: {
      'wasted-black': 'Wasting a black card',
      'wrong-colour': 'Naming the wrong colour',
      'wrong-card': 'Playing the wrong card',
      'wrong-swap': 'Taking the wrong hand',
      'held-back': 'Holding back a card that fits',
      'forgot-call': 'Forgetting to call Uno',
      challenge: 'Misjudging a +4',
    },
  },

  statistics: {
    dealt: 'Games dealt',
    lines: 'Own turns a game, with any played alone',
    unos: 'Unos a game',
    kindsOfPlay: 'Kinds of play',
    sameColour: 'Same colour',
    sameSymbol: 'Same symbol',
    black: 'Black card',
    namedColour: 'Named colour',
    couldNotPlay: 'Could not play',
  },

  /** Colours count from 0: red, yellow, green, blue. Symbols are 0–9, skip, reverse, +2. */
  colours: COLOURS,
  cards: {
    coloured: (colour: number, symbol: number) => `${COLOURS[colour]} ${SYMBOLS[symbol]}`,
    wild: 'wild',
    wildFour: 'wild +4',
    twice: (card: string) => `${card} twice`,
  },
  moves: {
    black: (card: string, colour: number) => `${card} naming ${COLOURS[colour]}`,
    name: (colour: number) => `naming ${COLOURS[colour]}`,
    draw: 'drawing',
    keep: 'keeping the card',
    challenge: 'challenging',
    deal: 'dealing',
    jump: 'jumping in',
    catch: 'catching the missed call',
    wait: 'letting it go',
    swap: (seat: number) => `swapping with player ${number(seat + 1)}`,
  },
  rejections: {
    'not-now': 'That cannot be done now.',
    'not-held': 'Those cards are not in the hand.',
    'no-match': 'The first card must match the colour or the symbol.',
    'one-card-only': 'These rules allow one card a turn.',
    'mixed-symbols': 'Cards played together must share a symbol.',
    'black-alone': 'A black card is played alone.',
    'black-last': 'A black card cannot be the last one played.',
    'wrong-colour': 'Only a black card names a colour.',
    'must-play': 'A card fits, so it must be played.',
    'drawn-card-only': 'After drawing, only the card just drawn may be played.',
    'answer-or-draw': 'That card does not answer the penalty.',
    'name-colour': 'A colour must be named first.',
    'no-twin': 'Only the very card on top can jump in.',
    'choose-hand': 'Choose a player to swap hands with.',
  },

  /** What speaks for one play over another. None names the play, so each also serves as a hint. */
  merits: {
    goesOut: 'The whole hand can go at once.',
    anotherTurn: 'Keeping the turn pays when a card is ready to follow.',
    hitsLeader: 'The next player is nearly out, so this is the time to make them draw.',
    keepsBlack: 'A black card is worth saving for when nothing else fits.',
    blocks: 'It pays to leave a colour that the next player probably cannot follow.',
    shedsBlack: 'A black card cannot be played last, so it has to go before the coloured ones.',
    fewerSymbols: 'The fewer different symbols are left, the fewer turns it takes to go out.',
    keepsAction: 'A skip or a penalty card is worth more at the finish than now.',
    longColour: 'It pays to leave a colour that you hold more of.',
    keepsColours: 'A hand with more colours in it is harder to shut out.',
    keepsBridge: 'One symbol in several colours is worth keeping: it goes in one turn, on any of them.',
    staysFlexible: 'It pays to keep cards that can answer more of what may come.',
    fewerCards: 'It pays to be rid of more cards at once.',
    swapsDown: 'It trades your hand for a smaller one.',
    keepsHand: 'Moving the hands now would leave you no fewer cards.',
    makesDraw: 'Making the next player draw sets them back, and costs them their turn.',
  },

  coach: {
    nudges: {
      match: (colour: number) => `Look for ${COLOURS[colour]}, the top card’s symbol or a black card.`,
      naming: 'The colour is yours to choose. Which one can you follow longest?',
      challenge: (held: number, colour: number) =>
        `The +4 came from a player with ${cards(held)} left. Could they be holding ${COLOURS[colour]}?`,
      threat: (count: number) => `You face ${cards(count)}. Can you pass them on?`,
      nearlyOut: (held: number) => `The next player has only ${cards(held)}. What would you be leaving them?`,
      lacks: (colour: number) =>
        `The next player had to draw on ${COLOURS[colour]}, and may still have none.`,
      black: 'You hold a black card, and something else fits too. Which will you need more later?',
      lookAhead: (choices: number) =>
        `You have ${number(choices)} choices. Look at what each would leave you with.`,
      chance: 'You may act out of turn. What would it gain you?',
      swap: 'You take the hand that you choose, and they take yours. Who is nearest to going out?',
      noChoice: 'There is nothing to choose here.',
    },
    onlyPlay: 'Just one play is legal.',
    nothingFits: 'Nothing in your hand can be played.',
    passItOn: (count: number) => `Answering passes the penalty on, and spares you ${cards(count)}.`,
    playBeatsDrawing: 'Playing brings you a card closer to going out, and drawing takes you further away.',
    playBeatsKeeping: 'Playing it brings you a card closer to going out, and keeping it does not.',
    holding: (count: number, colour: number) => `You hold ${cards(count)} in ${COLOURS[colour]}.`,
    forced: (move: string) => `Your only move: ${move}.`,
    answer: (move: string, chance: number) =>
      `Suggested: ${move}. Your chance of winning is then about ${percent(chance)}.`,
    answerForPlace: (move: string, chance: number) =>
      `Suggested: ${move}. Your chance of being next out is then about ${percent(chance)}.`,
    jumpIn: 'Jumping in is a free turn: you are rid of a card, and play goes on from you.',
    catchThem: 'A catch costs them two cards, and you nothing.',
    takesHand: (theirs: number, own: number) =>
      `You would take ${cards(theirs)} and give away ${number(own)}.`,
    chances: 'Chance of going out next',
    hopeless: 'A win is all but out of reach, so give the winner as few points as you can.',
    shed: (move: string, points: number) =>
      `Suggested: ${move}. It sheds ${plural(points, '# point', '# points')}.`,
    withCall: 'Call Uno as you play it.',
    forgotCall: 'You did not call Uno, and the penalty for that is two cards.',
    wellPlayed: (chance: number) => `Nothing did better: this left your chance at about ${percent(chance)}.`,
    asGood: (move: string) => `About as good: ${move}.`,
    better: (move: string, best: number, played: number) =>
      `${capital(move)} would have given you a chance of about ${percent(best)}, against ${percent(played)}.`,
    likelyBluff: (chance: number) =>
      `The chance of a bluff is about ${percent(chance)}, which is enough: catching one spares you the penalty, and being wrong costs only two cards more.`,
    unlikelyBluff: (chance: number) =>
      `The chance of a bluff is only about ${percent(chance)}, too little to risk two cards more.`,
    fewerSoon: (best: number, other: number) =>
      `The best move empties your hand faster: a few turns on, you hold about ${number(best, 1)} cards instead of ${number(other, 1)}.`,
    slowsRival: (best: number, other: number) =>
      `The best move holds up your nearest rival: a few turns on, they hold about ${number(best, 1)} cards instead of ${number(other, 1)}.`,
    addsUp: (lead: number) =>
      `No one card decides it, but over the next turns the best move adds about ${percent(lead, 1)} to your chance.`,
    noBluff:
      'Going by the play so far, this is almost surely no bluff, and a challenge would cost two cards more.',
  },

  /** What has happened. `who` is a player's name, or `undefined` for "you". */
  events: {
    dealt: (who: Who, turned: string) =>
      who ? `${who} deals and turns up the ${turned}.` : `You deal and turn up the ${turned}.`,
    named: (who: Who, colour: number) =>
      who ? `${who} names ${COLOURS[colour]}.` : `You name ${COLOURS[colour]}.`,
    drew: (who: Who, count: number) => (who ? `${who} draws ${cards(count)}.` : `You draw ${cards(count)}.`),
    played: (who: Who, laid: string) => (who ? `${who} plays the ${laid}.` : `You play the ${laid}.`),
    oneLeft: 'One card left!',
    passed: (who: Who): string => (who ? `${who} passes.` : 'You pass.'),
    skipped: (who: Who): string => (who ? `${who} is skipped.` : 'You are skipped.'),
    reversed: (clockwise: boolean): string =>
      clockwise ? 'Play now goes clockwise.' : 'Play now goes anticlockwise.',
    threatened: (who: Who, count: number) =>
      who ? `${who} faces ${cards(count)}.` : `You face ${cards(count)}.`,
    challenged: (who: Who): string => (who ? `${who} challenges the +4.` : 'You challenge the +4.'),
    penalised: {
      'draw-two': (who: Who, count: number) =>
        who
          ? `${who} draws ${cards(count)} for the +2 and loses the turn.`
          : `You draw ${cards(count)} for the +2 and lose the turn.`,
      'wild-four': (who: Who, count: number) =>
        who
          ? `${who} draws ${cards(count)} for the +4 and loses the turn.`
          : `You draw ${cards(count)} for the +4 and lose the turn.`,
      'lost-challenge': (who: Who, count: number) =>
        who
          ? `It was honest, so ${who} draws ${cards(count)} and loses the turn.`
          : `It was honest, so you draw ${cards(count)} and lose the turn.`,
      bluff: (who: Who, count: number) =>
        who
          ? `It was a bluff, so ${who} draws ${cards(count)}.`
          : `It was a bluff, so you draw ${cards(count)}.`,
      'no-call': (who: Who, count: number) =>
        who
          ? `${who} did not call Uno, and draws ${cards(count)}.`
          : `You did not call Uno, and draw ${cards(count)}.`,
    },
    jumped: (who: Who, laid: string) =>
      who ? `${who} jumps in with the ${laid}.` : `You jump in with the ${laid}.`,
    uncalled: 'One card left, and no call!',
    caught: (who: Who): string => (who ? `${who} catches the missed call.` : 'You catch the missed call.'),
    swapped: (who: Who, other: Who) =>
      who ? `${who} swaps hands with ${other ?? 'you'}.` : `You swap hands with ${other}.`,
    rotated: (clockwise: boolean) => `Every hand is passed on ${clockwise ? 'clockwise' : 'anticlockwise'}.`,
    partnerWins: (who: Who): string =>
      who ? `${who} wins too, as the partner.` : 'You win too, as the partner.',
    reshuffled: 'The discards are shuffled into a new pile.',
    wentOut: (who: Who, place: number) =>
      who ? `${who} goes out ${PLACES[place - 1]}.` : `You go out ${PLACES[place - 1]}.`,
    won: (who: Who): string => (who ? `${who} wins the game.` : 'You win the game.'),
    scored: (points: number) => plural(points, 'That scores # point.', 'That scores # points.'),
    unfinished: 'The game cannot be finished.',
  },

  table: {
    cards,
    place: (place: number) => capital(PLACES[place - 1]),
    uno: 'Uno!',
    hand: (count: number) => `Your hand, ${cards(count)}`,
    playable: (card: string) => `${card}, playable`,
    picked: (card: string, order: number) => `${card}, number ${order} of the play`,
    top: (card: string, colour: number) => `Top card: ${card}. The colour is ${COLOURS[colour]}.`,
    pile: (count: number) => `Draw pile, ${cards(count)}`,
    clockwise: 'Clockwise',
    anticlockwise: 'Anticlockwise',
    youDrew: (names: string) => `New in your hand: ${names}.`,
    canPlay: (names: string) => `You can play the ${names}.`,
    prompts: {
      waiting: (who: string) => `${who} is to play.`,
      play: 'Your turn.',
      draw: 'Nothing fits, so draw.',
      drawn: 'You can play now.',
      drawnOrKeep: 'Play the card you drew, or keep it.',
      more: 'Add more of that symbol, or play.',
      threat: (count: number) => `Pass the penalty on, or draw ${number(count)}.`,
      take: (count: number) => `You have no answer, so draw ${number(count)}.`,
      challenge: (count: number, colour: number) =>
        `Draw ${number(count)}, or challenge if you think they held ${COLOURS[colour]}.`,
      between: (goal: number) => `The match goes on to ${number(goal)} points.`,
      ready: 'The last one picked ends on top.',
      colour: 'Name a colour.',
      call: 'Remember to call Uno.',
      jump: 'Jump in with the same card?',
      catch: (who: string) => `${who} did not call Uno. Catch them!`,
      wait: 'Anyone with the same card may jump in.',
      swap: 'Whose hand do you take?',
    },
    skipped: 'Skipped',
    summary: (rules: string, players: number, match: string) =>
      `${rules} · ${number(players)} players · ${match}`,
    placing: (place: number, name: string) => `${capital(PLACES[place - 1])}: ${name}.`,
    switches: 'Change single rules',
    choose: 'Choose',
    nextPlayable: 'Next card that fits',
    pick: 'Add to the play',
    play: 'Play',
    draw: 'Draw',
    keep: 'Keep',
    challenge: 'Challenge',
    call: 'Call Uno',
    called: 'Uno will be called with this play.',
    notCalled: 'Uno will not be called.',
    deal: 'Next game',
    jump: 'Jump in',
    catch: 'Catch',
    wait: 'Let it go',
    swap: 'Swap',
    toTarget: (target: number) => `To ${number(target)} points`,
    untimed: {
      label: 'No time limit to jump in or catch',
      help: 'The table waits for you. Made for screen readers.',
    },
    hurry: 'Skip ahead',
    nameColour: 'Name a colour',
  },

  felt: {
    caught: 'Caught!',
    catches: 'Got you!',
    jumped: 'Jumps in!',
    swapped: 'Swap!',
    partner: (name: string) => `Partner: ${name}`,
    takeHand: (name: string) => `Swap hands with ${name}`,
    leftOver: 'Left in hand',
    worth: 'Worth',
    points: 'Points',
    shown: 'The hand that you challenged',
  },

  viewer: {
    title: 'Uno log',
    seat: (seat: number) => `Seat ${seat}`,
    game: 'Game',
    otherGame: 'Previous or next game',
    reading: 'Reading the log…',
    legal: (count: number) => plural(count, 'The log holds # legal game.', 'The log holds # legal games.'),
    checking: 'Checking the whole log…',
    line: (line: number) => `Line ${number(line)}`,
    fault: (line: number, reason: string) => `Line ${number(line)}: ${reason}`,
  },

  /** Why a log is refused. */
  faults: {
    empty: 'The file is empty.',
    'not-a-log': 'This is not an Uno log: no deal (t:JAK) was found at its start.',
    malformed: 'This is not a turn, which looks like “8 t:LÖI p:1 l:[VIH_N4] v:null n:0”.',
    'cut-off': 'The log stops in the middle of a game.',
    'no-deal': 'No game is in progress here; a deal (t:JAK) must come first.',
    'early-deal': 'A new deal begins before everyone is out, as the House rules require.',
    'bad-deal': 'A deal turns up cards until a coloured one shows, and n counts them.',
    'bad-colour': 'A colour is named with a black card, and never otherwise.',
    'bad-cards': 'A play lists its cards, and a pass (OHI) lists none.',
    'unknown-word': (word: string) => `“${word}” is not a word that Uno logs use.`,
    'other-rules': (word: string) =>
      `${word} does not occur under this game’s rules. A log under other rules than House needs a first line such as “# rules 1: standard stacking=true”.`,
    'unknown-rule': (word: string) => `“${word}” is not a rule that this version of Parlour knows.`,
    'wrong-kind': (word: string) => `By the number of cards left, this turn should be ${word}.`,
    'long-line': (limit: number) => `The line is longer than ${number(limit)} characters.`,
    'bad-players': (count: number) => `Uno is for 2 to 10 players, not ${number(count)}.`,
    'wrong-number': (due: number) => `This should be turn ${due}; a line may be missing or repeated.`,
    'wrong-seat': (seat: number) => `It is the turn of seat ${seat}.`,
    overdrawn: (limit: number) => `At most ${cards(limit)} can be drawn in this turn.`,
    underdrawn: (limit: number) => `A player draws ${cards(limit)} before passing.`,
    overplayed: (held: number) => `The player holds only ${cards(held)}.`,
    'extra-copy': (card: string) => `The deck has no further ${card}.`,
    'no-match': (card: string, top: string, colour: number) =>
      `The ${card} does not go on the ${top}, with ${COLOURS[colour]} to play.`,
  },

  why: {
    nothingToPlay: 'There was nothing to play.',
    smallestHand: 'That is the smallest hand to be had.',
    caught: 'The call was missed.',
    jumped: 'It held the very same card.',
    waited: 'There was nothing to gain.',
    longestColour: 'It holds most of that colour.',
    suspicious: 'So large a hand probably held the colour.',
    bluffChance: (chance: number) => `It put the chance of a bluff at ${percent(chance)}.`,
    atRandom: (choices: number) =>
      plural(choices, 'It was the only play.', 'Picked at random from # choices.'),
    highestScore: (score: number, choices: number): string =>
      choices === 1
        ? 'It was the only play.'
        : `It scored ${signed(score)}, the best of ${number(choices)} plays.`,
    highestRating: (choices: number) => `It rated this the best of ${number(choices)} plays.`,
  },
} satisfies GameMessages & Record<string, unknown>
