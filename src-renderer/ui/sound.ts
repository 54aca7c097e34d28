import { profile } from '../state/profile.svelte'

/** Notes in hertz, played one after another. */
const SOUNDS = {
  place: { notes: [440], seconds: 0.05 },
  card: { notes: [262], seconds: 0.06 },
  chip: { notes: [1319, 1568], seconds: 0.03 },
  eat: { notes: [659, 880], seconds: 0.05 },
  refuse: { notes: [147], seconds: 0.12 },
  win: { notes: [523, 659, 784, 1047], seconds: 0.11 },
  finished: { notes: [392, 523], seconds: 0.13 },
  draw: { notes: [440, 440], seconds: 0.13 },
  loss: { notes: [330, 262], seconds: 0.17 },
}

export type Sound = keyof typeof SOUNDS

const VOLUME = 0.07
const SILENCE = 0.0001

let context: AudioContext | undefined

/** For a tap: an iPhone starts sound only in one, and stops it whenever its screen goes off. */
export function wakeSound(): void {
  if (profile.preferences.sound) (context ??= new AudioContext()).resume().catch(() => undefined)
}

export function playSound(sound: Sound): void {
  // Or all that was missed would be heard at the next tap.
  if (!profile.preferences.sound || (context && context.state !== 'running')) return
  const audio = (context ??= new AudioContext())
  const { notes, seconds } = SOUNDS[sound]
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * seconds
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency })
    const fade = new GainNode(audio)
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + 2 * seconds)
    tone.connect(fade).connect(audio.destination)
    tone.onended = () => fade.disconnect()
    tone.start(start)
    tone.stop(start + 2 * seconds)
  })
}
