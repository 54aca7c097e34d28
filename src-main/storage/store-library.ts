/** A bundle of its own: electron-store and its schema compiler would add a tenth to every start-up. */
import Store from 'electron-store'

export function writeStore(directory: string, name: string, data: Record<string, unknown>): void {
  // What the file holds by now is of no interest, and must not make the library throw.
  new Store({ cwd: directory, name, deserialize: () => ({}) }).store = data
}
