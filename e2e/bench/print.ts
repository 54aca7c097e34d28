/** Runs the benchmark that is named on the command line, and prints its rows. */
import type { Figure } from './figure'

const { measure } = await import(new URL(`${process.argv[2]}.js`, import.meta.url).href)
for (const { name, measured, target, met } of (await measure()) as Figure[]) {
  console.log(`| ${name} | ${measured} | ${target} | ${met ? 'yes' : 'NO'} |`)
}
