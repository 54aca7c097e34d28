/** Imports point one way. docs/architecture.md says why. */
const TESTS = '\\.test\\.ts$|/testing/'
/** Any folder among the games but the one that they share. */
const GAME = '(?!shared/)([^/]+)'
const CORE = '^src-main/core/'
/** Each may import only those before it. */
const LAYERS = [
  'messages',
  'contract',
  'games',
  'lessons',
  'match',
  'seating',
  'review',
  'practice',
  '(profile|lab)',
  'api',
]

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    // A game's rules name its catalogue, which takes only types from them.
    {
      ...forbid('no-folder-cycles', { pathNot: '/games/.*/(rules|messages)$' }, { circular: true }),
      scope: 'folder',
    },
    forbid('everything-resolves', {}, { couldNotResolve: true, pathNot: '\\?(asset|raw|url)$' }),
    forbid('core-imports-only-core', { path: CORE }, { path: '^src-', pathNot: CORE }),
    forbid('core-is-pure', { path: CORE }, { pathNot: '^src-|node_modules/(valibot|pure-rand|smol-toml)/' }),
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        'core-runs-one-way',
        { path: `${CORE}${layer}/` },
        { path: `${CORE}(${LAYERS.slice(index + 1).join('|')})/` },
      ),
    ),
    forbid(
      'lab-and-profile-stand-apart',
      { path: `${CORE}(profile|lab)/` },
      { path: `${CORE}(profile|lab)/`, pathNot: `${CORE}$1/` },
    ),
    forbid(
      'pool-knows-no-job',
      { path: '^src-main/pool/' },
      { path: '^src-', pathNot: '^src-main/(pool|system|core)/' },
    ),
    forbid('main-does-not-draw', { path: '^src-main/' }, { path: '^src-renderer/' }),
    forbid('renderer-imports-only-core', { path: '^src-renderer/' }, { path: '^src-main/', pathNot: CORE }),
    forbid('renderer-has-no-node', { path: '^src-renderer/' }, { dependencyTypes: ['core'] }),
    forbid(
      'games-stand-alone',
      { path: `/games/${GAME}/` },
      { path: `/games/${GAME}/`, pathNot: '/games/$1/' },
    ),
    forbid('shared-knows-no-game', { path: '/games/shared/' }, { path: `/games/${GAME}/` }),
    forbid(
      'only-registries-know-games',
      // `solve`, `puzzle`, `rank` and `equity` are single games' own commands.
      { pathNot: '/games/([^/]+/|(index|paths)\\.ts$)|^src-main/(cli|jobs)/(solve|puzzle|rank|equity)' },
      { path: '^src-.*/games/[^/]+/' },
    ),
    forbid(
      'shell-is-on-top',
      { path: '^src-renderer/(table|games|ui|state)/' },
      { path: '^src-renderer/shell/' },
    ),
    forbid('controls-know-no-game', { path: '^src-renderer/(ui|state)/' }, { path: '^src-renderer/games/' }),
    forbid(
      'only-utility-processes-think',
      { path: '^src-(renderer|main/(app|tables|guests|practice|lab|cli|files|storage))/' },
      {
        path: `${CORE}games/.*/(engine|bots|coach)(\\.ts$|/)|/jobs/jobs\\.ts$`,
        dependencyTypesNot: ['type-only'],
      },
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
