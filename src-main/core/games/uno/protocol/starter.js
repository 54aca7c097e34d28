/** @param {import('./parlour').Turn} turn */
export default function choose({ view, legal, explain }) {
  const plays = legal.filter((move) => move.kind === 'play')
  if (plays.length === 0) return legal[0]

  let best = plays[0]
  for (const play of plays) {
    if (score(play, view) > score(best, view)) best = play
  }
  explain(`${best.colour} scores ${score(best, view)}`)
  return best
}

// Go on in the colour that I hold most of.
/** @param {import('./parlour').Play} play @param {import('./parlour').View} view */
function score(play, view) {
  return view.hand.filter((card) => card.colour === play.colour).length
}
