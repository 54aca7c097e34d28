import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, ROOT, test } from '../support/app'

const SOURCES = {
  'a git URL': () =>
    `git+${pathToFileURL(ROOT).href}#${execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).trim()}`,
  'an npm pack tarball': (folder: string) =>
    join(
      folder,
      execFileSync('npm', ['pack', '--pack-destination', folder], {
        cwd: ROOT,
        encoding: 'utf8',
        stdio: 'pipe',
      })
        .trim()
        .split('\n')
        .at(-1) ?? '',
    ),
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install from ${name} gives a working parlour`, ({ parlour }) => {
    test.setTimeout(900_000)
    // As in a terminal: what `npm test` put in the environment would point npm back at the checkout.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([key]) => !/^npm_(config_local|package|lifecycle)/.test(key)),
    )
    const options = { cwd: parlour.folder, env, encoding: 'utf8', stdio: 'pipe' } as const
    parlour.write('package.json', '{}')
    execFileSync('npm', ['install', source(parlour.folder)], options)
    const args = ['solve', 'plus-minus', '--secret', '5555', '--json', `--user-data-dir=${parlour.profile}`]
    expect(execFileSync(join(parlour.folder, 'node_modules/.bin/parlour'), args, options)).toBe(
      '{"secret":"5555","guesses":["5555"]}\n',
    )
  })
}
