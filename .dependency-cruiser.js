/** A module imports only lower tiers, and only through their index. */
const TIERS = [
  ['audit', 'settings', 'files', 'mail', 'sms'],
  ['accounts'],
  ['inbox'],
  ['roles'],
  ['events', 'support'],
  ['people', 'teams', 'ai'],
  ['registrations'],
  ['story', 'ratings', 'conversations', 'questionnaires', 'payments'],
  ['participants', 'printing'],
  ['communications', 'casting'],
  ['enrichment', 'dashboard', 'management', 'sharing', 'privacy', 'transfer'],
  ['administration'],
];

const MODULES = '^server/src/modules/';

/** Each layer, and the only ones that it may import besides itself. */
const SERVER_LAYERS = {
  kernel: [],
  migrations: [],
  adapters: ['kernel'],
  modules: ['kernel'],
  demo: ['kernel', 'modules'],
  app: ['kernel', 'adapters', 'modules', 'migrations'],
};
const CLIENT_LAYERS = { shared: [], features: ['shared'], pages: ['features', 'shared'] };

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

function layerRules(root, layers) {
  return Object.entries(layers).map(([layer, allowed]) =>
    forbid(
      `${layer}-layer`,
      { path: `^${root}/${layer}/` },
      { path: `^${root}/`, pathNot: `^${root}/(${[layer, ...allowed].join('|')})/` },
    ),
  );
}

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    forbid(
      'client-and-server-apart',
      { path: '^(client|server)/' },
      { path: '^(client|server)/src/', pathNot: '^$1/' },
    ),
    ...layerRules('server/src', SERVER_LAYERS),
    ...layerRules('client/src', CLIENT_LAYERS),
    forbid('module-has-a-tier', { path: MODULES, pathNot: `${MODULES}(${TIERS.flat().join('|')})/` }, {}),
    ...TIERS.map((names, tier) =>
      forbid(
        `tier-${tier}`,
        { path: `${MODULES}(${names.join('|')})/` },
        { path: `${MODULES}(${TIERS.slice(tier).flat().join('|')})/`, pathNot: `${MODULES}$1/` },
      ),
    ),
    forbid(
      'modules-through-index',
      { path: '^server/src/(modules/[^/]+|[^/]+)/' },
      { path: MODULES, pathNot: ['^server/src/$1/', `${MODULES}[^/]+/index\\.ts$`] },
    ),
    forbid(
      'features-apart',
      { path: '^client/src/features/([^/]+)/' },
      { path: '^client/src/features/', pathNot: '^client/src/features/$1/' },
    ),
  ],
  options: {
    includeOnly: '^(client|server)/src/',
    exclude: '\\.test\\.tsx?$',
    tsPreCompilationDeps: true,
  },
};
