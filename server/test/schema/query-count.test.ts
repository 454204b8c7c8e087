import { getNullableType, isListType } from 'graphql';
import { interceptingSql } from '../harness/sql-spy.js';
import { useApp } from '../harness/test-app.js';
import { buildPermission } from '../harness/admin-rows.js';
import { buildSeason } from './season.js';
import { fieldsOf, nest, schema, targetOf, valuesAt } from './walk.js';

const isList = (field) => isListType(getNullableType(field.type));

/** Lists that are the same for both seasons. */
const FIXED_LISTS = [
  'Query.eventTags',
  'Query.faq',
  'FaqEntry.tags',
  'Account.mutedMailTopics',
  'Query.teamTasks',
  'EventChange.fields',
  'Completeness.sections',
  'Completeness.suggestions',
  'SectionCompleteness.missing',
  'Query.promptTemplates',
  'PromptTemplate.variables',
  'PromptPreview.problems',
  'GenerationPage.items',
  'AiHealth.issues',
  'AiAnalytics.byDay',
  'AiAnalytics.byTask',
  'AiAnalytics.byEngine',
  'AiAnalytics.byFailure',
  'Query.platformTemplates',
  'SegmentOptions.flags',
  'CommunicationPreview.emptyVariables',
  'CommunicationPreview.problems',
  'CommunicationStats.days',
  'User.permissions',
  'DatabaseState.largestTables',
  'DatabaseState.migrations',
  'Monitoring.queues',
  // These two have a test of their own.
  'Query.permissions',
  'Permission.holders',
  // It tries a real registration at each tier, so its cost does grow with them.
  'Query.registrationCheck',
];
/** Only mutations return them. */
const NOT_QUERIED = [
  'Mutation.saveFaqEntry',
  'Mutation.deleteFaqEntry',
  'Mutation.restoreBuiltInFaq',
  'Mutation.seatRegistrations',
  'Mutation.cancelRegistrations',
  'Mutation.addParticipants',
  'Mutation.setTeamValues',
  'Mutation.dismissFinding',
  'RecoveryCodes.codes',
  'ProposalReview.changedIds',
];

const VARIABLES = '{{prénom}} {{lieu}} {{personnage}} {{lien fiche}} {{montant dû}} {{colonne N° 0}}';
const previewOf = (eventId, segment = '') =>
  `communicationPreview(input: { eventId: "${eventId}", recipientType: SEGMENT, segment: { ${segment} }, subject: "", content: "${VARIABLES}" })`;

/** Both seasons share the platform's lists, so a filter or the page's limit gives each its size. */
function adminStepsFor({ size, title, eventId, viewer, owner, playersName, playedId }) {
  const players = `filter: { search: "${playersName}" }`;
  const journal = `filter: { eventId: "${eventId}", category: EVENTS }`;
  const days = `from: "2027-03-01", to: "2027-03-${String(size).padStart(2, '0')}"`;
  const limit = `limit: ${size}`;
  const lists = {
    roleRequests: limit,
    contactMessages: limit,
    adminNotes: limit,
    failedJobs: limit,
    managedUsers: players,
    managedUser: `id: "${owner.id}"`,
    usersFile: `${players}, format: CSV`,
    registrationCheck: `userId: "${owner.id}", eventId: "${playedId}"`,
    mailDeliveries: `userId: "${viewer.id}", ${limit}`,
    moderatedEvents: `filter: { search: "${title}" }`,
    roleAssignments: `filter: { context: EVENT }, ${limit}`,
    auditEntries: `${journal}, limit: 100`,
    auditFile: `${journal}, format: CSV`,
    report: days,
    reportFile: `${days}, format: CSV`,
  };
  return Object.fromEntries(
    Object.entries(lists).map(([name, args]) => [`Query.${name}`, `${name}(${args})`]),
  );
}

function stepsFor({ title, eventId, registrationId, conversationId, contactId, fileId, ...story }) {
  const ofEvent = (name, more = '') => ({ [`Query.${name}`]: `${name}(eventId: "${eventId}" ${more})` });
  return {
    ...ofEvent('textHistory', `itemId: "${story.characterId}", limit: 100`),
    ...ofEvent('searchStory', 'text: "orme"'),
    ...ofEvent('storyFindings'),
    ...ofEvent('storyTrash'),
    ...ofEvent('gameLog'),
    ...ofEvent('charactersFile', 'format: CSV'),
    ...ofEvent('charactersImportPreview', `file: { name: "a.csv", base64: "${story.charactersFile}" }`),
    ...ofEvent('casting'),
    ...ofEvent('accountingFile', 'format: CSV'),
    ...ofEvent('wishesImportPreview', `file: { name: "a.csv", base64: "${story.wishesFile}" }`),
    'Query.castProposal': `castProposal(id: "${story.castId}")`,
    'Query.castOptions': `castOptions(id: "${story.castId}", registrationId: "${registrationId}")`,
    ...ofEvent('communications'),
    ...ofEvent('addressBook'),
    ...ofEvent('messageVariables'),
    ...ofEvent('segmentOptions'),
    ...ofEvent('campaigns'),
    ...ofEvent('communicationDesk'),
    ...ofEvent('communicationStats'),
    ...ofEvent('communicationSettings'),
    'Query.communication': `communication(id: "${story.communicationId}")`,
    'Query.deliveries': `deliveries(communicationId: "${story.communicationId}")`,
    'Query.communicationPreview': previewOf(eventId),
    ...ofEvent('proposals'),
    ...ofEvent('proposalQuote', 'input: { task: IMPROVE }'),
    'Query.proposal': `proposal(id: "${story.proposalId}")`,
    'Query.generation': `generation(id: "${story.generationId}")`,
    'Query.promptPreview': 'promptPreview(id: "CAST", text: "x")',
    'Query.character': `character(id: "${story.characterId}")`,
    'Query.intrigue': `intrigue(id: "${story.intrigueId}")`,
    'Query.sheetPreview': `sheetPreview(characterId: "${story.characterId}")`,
    'Query.registration': `registration(id: "${registrationId}")`,
    'Query.sheetCheck': `sheetCheck(registrationId: "${registrationId}")`,
    'Query.guardianRequest': `guardianRequest(token: "${title}")`,
    'Query.importPreview': `importPreview(eventId: "${eventId}", fileId: "${fileId}")`,
    'Query.participantsFile': `participantsFile(eventId: "${eventId}", format: CSV)`,
    'Query.events': `events(filter: { search: "${title}" })`,
    'Query.event': `event(id: "${eventId}")`,
    'Query.teamTasks': `teamTasks(eventId: "${eventId}")`,
    'Query.eventHistory': `eventHistory(eventId: "${eventId}", limit: 100)`,
    'Query.people': `people(search: "${title}")`,
    'Query.contact': `contact(userId: "${contactId}")`,
    'Query.isResetLinkValid': 'isResetLinkValid(token: "x")',
    'Query.contacts': 'contacts(state: CONTACT)',
    'Query.conversation': `conversation(id: "${conversationId}")`,
    'Event.notificationUrl': 'notificationUrl(provider: STRIPE)',
    'Event.registration': `registration(id: "${registrationId}")`,
  };
}

/** For each type, a way to reach many of it: through a list where one exists. */
function pathsToManyOfEachType() {
  const query = schema.getQueryType();
  const paths = new Map([[query, []]]);
  const follow = (accepts) => {
    for (const [type, path] of paths) {
      for (const field of fieldsOf(type).filter(accepts)) {
        const target = targetOf(field);
        if (target && !paths.has(target)) paths.set(target, [...path, `${type.name}.${field.name}`]);
      }
    }
  };
  const isPage = (field) => targetOf(field)?.name.endsWith('Page');
  follow(
    (field) =>
      field.name === 'events' ||
      (isList(field) &&
        !['people', 'childRegistrations', 'myChildren', 'writers', 'chosenPeople'].includes(field.name)),
  );
  follow((field) => isPage(field) || isList(field));
  // The casting's own lists lead to more of these.
  follow(({ name }) => !['castProposal', 'holder'].includes(name));
  return [...paths];
}

/** A type's plain values are read together: any of them that cost a statement per row would show in the total. */
const CASES = pathsToManyOfEachType().flatMap(([type, path]) => {
  const isPlain = (field) =>
    path.length > 0 && !isList(field) && !targetOf(field) && field.name !== 'notificationUrl';
  const plain = fieldsOf(type)
    .filter(isPlain)
    .map(({ name }) => name);
  return [
    ...fieldsOf(type)
      .filter((field) => !isPlain(field))
      .map((field) => [`${type.name}.${field.name}`, path, field]),
    ...(plain.length > 0 ? [[`${type.name}.${plain.join(' ')}`, path, type.getFields()[plain[0]]]] : []),
  ];
});

const app = useApp();
const seasons = {};
beforeAll(async () => {
  for (const size of [2, 20]) seasons[size] = await buildSeason(app, size);
});

async function ask(viewer, query) {
  let statements = 0;
  const count = (sql) => {
    if (!sql.includes('pgboss')) statements += 1;
    return sql;
  };
  const { data, errors } = await interceptingSql(count, () => viewer.attempt(query));
  expect(errors).toBeUndefined();
  return { data, statements };
}

async function measure(size, name, path, field) {
  const calls = { ...stepsFor(seasons[size]), ...adminStepsFor(seasons[size]) };
  const steps = [...path, name].map((step) => calls[step] ?? step.split('.')[1]);
  const query = targetOf(field) ? nest(steps, '__typename') : nest(steps.slice(0, -1), steps.at(-1));
  // An admin has no quota.
  const viewer = seasons[size][name.startsWith('EventQuota.') ? 'owner' : 'viewer'];
  const { data, statements } = await ask(viewer, query);
  const parents = valuesAt(data, steps.slice(0, -1)).length;
  return { statements, parents, items: valuesAt(data, steps).length };
}

test('every list of the schema is measured', () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => targetOf({ type }) && !type.name.startsWith('__'),
  );
  const lists = types.flatMap((type) =>
    fieldsOf(type)
      .filter(isList)
      .map(({ name }) => `${type.name}.${name}`),
  );
  expect(lists.filter((name) => !CASES.some(([measured]) => measured === name))).toEqual(NOT_QUERIED);
});

test.each(CASES)('%s costs as many statements for 20 rows as for 2', async (name, path, field) => {
  const small = await measure(2, name, path, field);
  const large = await measure(20, name, path, field);
  expect(small.parents).toBeGreaterThan(0);
  expect(small.statements).toBeGreaterThan(0);
  if (isList(field) && !FIXED_LISTS.includes(name)) expect(large.items).toBeGreaterThan(small.items);
  expect(large.statements).toBe(small.statements);
});

test.each([
  ...schema
    .getType('SegmentFlag')
    .getValues()
    .map(({ name }) => name),
  'factionIds',
  'requirementIds',
])('a segment on %s costs as many statements for 20 rows as for 2', async (name) => {
  const cost = async ({ viewer, eventId, [name]: ids }) => {
    const segment = ids ? `${name}: ${JSON.stringify(ids)}` : `flags: [${name}]`;
    return (await ask(viewer, `{ ${previewOf(eventId, segment)} { recipientCount } }`)).statements;
  };
  expect(await cost(seasons[20])).toBe(await cost(seasons[2]));
});

test('the permissions cost as many statements once there are 18 more', async () => {
  const query = '{ permissions { viewerCanSwitch viewerCanDelete holders { isHeld viewerCanChange } } }';
  const before = await ask(seasons[2].viewer, query);
  for (let count = 0; count < 18; count++) await buildPermission(app, ['ORGANIZER']);
  const after = await ask(seasons[2].viewer, query);
  expect(after.data.permissions).toHaveLength(before.data.permissions.length + 18);
  expect(after.statements).toBe(before.statements);
});

test('the check for maintenance costs a visitor one statement per request, and a signed-in viewer none', async () => {
  const { viewer, owner } = seasons[2];
  const query = '{ a: contactFormToken b: contactFormToken c: contactFormToken }';
  // The first statement reads the viewer.
  expect((await ask(viewer, query)).statements).toBe(1);
  expect((await ask(owner, query)).statements).toBe(1);
  expect((await ask(app.guest, query)).statements).toBe(1);
});
