// Imports point one way: cli → node → games → drawing → core, web → browser → games, and games → kernels.
const games = 'carcassonne|checkers|tiles|sliding';

const mayImportOnly = (layer, allowed) => ({
  name: `${layer}-imports`,
  severity: 'error',
  from: { path: `^src/(${layer})/` },
  to: { path: '^src/', pathNot: `^src/($1|${allowed})/` },
});

module.exports = {
  forbidden: [
    mayImportOnly('core', 'core'),
    mayImportOnly('kernels', 'kernels'),
    mayImportOnly('drawing', 'core'),
    // Carcassonne stands on tiles, for the set and the art.
    ...games
      .split('|')
      .map((game) => mayImportOnly(game, `${game === 'carcassonne' ? 'tiles|' : ''}kernels|drawing|core`)),
    mayImportOnly('node', `${games}|drawing|core`),
    mayImportOnly('browser', `${games}|drawing|core`),
    mayImportOnly('cli', `node|${games}|drawing|core`),
    mayImportOnly('web', `browser|${games}|drawing|core`),
    {
      name: 'node-modules-stay-in-node',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(node|cli)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    exclude: '\\.(test|fixture)\\.tsx?$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
