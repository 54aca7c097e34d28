/** What the page is shown on. Some phones claim that they can hover, so it goes by the pointer. */
import { MediaQuery } from 'svelte/reactivity'

export const touchScreen = new MediaQuery('(pointer: coarse)')

/** A touch screen with too little room for a window's layout. */
export const phone = new MediaQuery('(pointer: coarse) and ((max-width: 740px) or (max-height: 640px))')

/** In pixels: the least that a finger can be sure to hit. */
export const FINGER = 44
