import type { en } from './en'

/** English is the model: a message that another language lacks is a type error. */
export type Messages = typeof en
