/** Draws the import diagram in docs/architecture.md from the code. With `--check` it only says if that is out of date. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { main, ROOT, SetupError, step, tool } from './setup/shell.mjs'

const PAGE = join(ROOT, 'docs/architecture.md')
const DIAGRAM = /```mermaid\n[^`]*```/

/** @typedef {{ source: string, dependencies: { resolved: string, dependencyTypes: string[] }[] }} Module */

/** The folder that stands for a file, or nothing for one outside the source. @param {string} path */
function partOf(path) {
  return /^src-(?:main|renderer)\/[^/]+(?=\/)/.exec(path)?.[0]
}

function drawDiagram() {
  const cruise = [
    tool('dependency-cruiser/bin/dependency-cruise.mjs'),
    'src-main',
    'src-renderer',
    '--output-type',
    'json',
  ]
  /** @type {Module[]} */
  const modules = JSON.parse(step(process.execPath, cruise)).modules
  const arrows = modules.flatMap(({ source, dependencies }) =>
    dependencies.flatMap(({ resolved, dependencyTypes }) => {
      const [from, to] = [partOf(source), partOf(resolved)]
      return from && to && from !== to && !dependencyTypes.includes('type-only') ? [[from, to]] : []
    }),
  )
  const name = (/** @type {string} */ part) => part.split('/')[1]
  const groups = ['src-renderer', 'src-main'].flatMap((root) => {
    const parts = new Set(arrows.flat().filter((part) => part.startsWith(root)))
    return [`  subgraph ${root}`, ...[...parts].sort().map((part) => `    ${name(part)}`), '  end']
  })
  const lines = new Set(arrows.map(([from, to]) => `  ${name(from)} --> ${name(to)}`))
  return ['```mermaid', 'flowchart TD', ...groups, ...[...lines].sort(), '```'].join('\n')
}

await main(async () => {
  const page = readFileSync(PAGE, 'utf8')
  const current = page.replace(DIAGRAM, drawDiagram())
  if (!process.argv.includes('--check')) writeFileSync(PAGE, current)
  else if (current !== page) throw new SetupError('the import diagram is out of date: run npm run diagram.')
  return 0
})
