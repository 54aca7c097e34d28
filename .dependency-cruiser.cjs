/** Imports point one way. docs/architecture.md says why. */
const TESTS = '\\.test\\.ts$|/testing/'
/** Any folder among the games but the one that two of them share. */
const GAME = '(?!code-game/)([^/]+)'

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('everything-resolves', {}, { couldNotResolve: true, pathNot: '\\?(asset|modulePath)$' }),
    forbid(
      'core-imports-only-core',
      { path: '^src-main/core/' },
      { path: '^src-', pathNot: '^src-main/core/' },
    ),
    forbid(
      'core-is-pure',
      { path: '^src-main/core/' },
      { pathNot: '^src-|node_modules/(valibot|pure-rand)/' },
    ),
    forbid('main-does-not-draw', { path: '^src-main/' }, { path: '^src-renderer/' }),
    forbid(
      'renderer-imports-only-core',
      { path: '^src-renderer/' },
      { path: '^src-main/', pathNot: '^src-main/core/' },
    ),
    forbid('renderer-has-no-node', { path: '^src-renderer/' }, { dependencyTypes: ['core'] }),
    forbid(
      'games-stand-alone',
      { path: `/games/${GAME}/` },
      { path: `/games/${GAME}/`, pathNot: '/games/$1/' },
    ),
    forbid('shell-is-on-top', { path: '^src-renderer/(games|ui|state)/' }, { path: '^src-renderer/shell/' }),
    forbid('controls-know-no-game', { path: '^src-renderer/(ui|state)/' }, { path: '^src-renderer/games/' }),
    forbid(
      'only-utility-processes-think',
      { path: '^src-(renderer|main/(app|cli|files|storage))/' },
      { path: '/engines?\\.ts$|/solver/|/jobs/jobs\\.ts$', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    exclude: TESTS,
    doNotFollow: 'node_modules',
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'default'] },
  },
}
