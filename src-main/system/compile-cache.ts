/** Node keeps the modules that it has compiled, which halves the time that a process takes to load them. */
import module from 'node:module'

/** Electron's Node has these, though the oldest Node that can build Parlour does not. */
export const compileCache = module as unknown as {
  /** For the modules that are imported from now on. */
  enableCompileCache(directory: string): unknown
  /** Electron ends its processes without the exit at which Node would do this. */
  flushCompileCache(): void
}

export const COMPILE_CACHE = 'Compile Cache'
