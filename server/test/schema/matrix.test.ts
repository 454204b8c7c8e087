import { randomUUID } from 'node:crypto';
import * as op from '../harness/operations.js';
import { useApp } from '../harness/test-app.js';
import { fieldsOf, schema } from './walk.js';
import {
  buildPeople,
  buildWorld,
  EVERYONE,
  FULL_RIGHTS,
  INSIDERS,
  NARROWED,
  SELF,
  SIGNED_IN,
} from './world.js';

const STORY_WRITERS = ['storyOrganizer', ...FULL_RIGHTS];

/** Who may run each operation. Everyone else is refused, and nothing changes. */
const ALLOWED = {
  site: EVERYONE,
  me: EVERYONE,
  event: EVERYONE,
  events: EVERYONE,
  eventCreation: EVERYONE,
  signUp: EVERYONE,
  resendVerification: EVERYONE,
  verifyEmail: EVERYONE,
  signIn: EVERYONE,
  refreshSession: EVERYONE,
  signOut: EVERYONE,
  createFirstSuperadmin: EVERYONE,
  createEvent: ['otherOwner', ...NARROWED, ...FULL_RIGHTS],
  updateEvent: [...NARROWED, ...FULL_RIGHTS],
  register: SIGNED_IN,
  cancelRegistration: [...SELF, 'participantsOrganizer', ...FULL_RIGHTS],
  acceptSeatOffer: SELF,
  createCharacter: STORY_WRITERS,
  updateCharacter: STORY_WRITERS,
  deleteCharacter: STORY_WRITERS,
  createIntrigue: STORY_WRITERS,
  updateIntrigue: STORY_WRITERS,
  deleteIntrigue: STORY_WRITERS,
  assignCharacter: STORY_WRITERS,
  publishSheets: STORY_WRITERS,
  sendCommunication: ['messagesOrganizer', ...FULL_RIGHTS],
  'sendCommunication to all users': ['admin', 'superadmin'],
};

const account = { firstName: 'Idir', lastName: 'Benali', email: 'idir@example.org', password: 'court' };
const message = { subject: 'Accès', content: 'Par le portail.' };

/** A call of each operation. A third item is the refusal that it gets once access is granted. */
const CALLS = {
  site: () => ['{ site { isDemo } }'],
  me: () => ['{ me { id } }'],
  event: ({ eventId }) => [op.READ_EVENT, { id: eventId }],
  events: () => ['{ events { total } }'],
  eventCreation: () => ['{ eventCreation { refusal } }'],
  signUp: () => [op.SIGN_UP, { input: account }, 'VALIDATION'],
  resendVerification: () => ['mutation { resendVerification(email: "personne@example.org") }'],
  verifyEmail: () => [op.VERIFY_EMAIL, { token: 'inconnu' }, 'INVALID_LINK'],
  signIn: () => [op.SIGN_IN, { email: `${randomUUID()}@example.org`, password: 'x' }, 'INVALID_CREDENTIALS'],
  refreshSession: () => ['mutation { refreshSession { accessToken } }'],
  signOut: () => ['mutation { signOut }'],
  createFirstSuperadmin: () => [
    'mutation ($input: SignUpInput!) { createFirstSuperadmin(token: "x", input: $input) { accessToken } }',
    { input: account },
    'VALIDATION',
  ],
  createEvent: () => [op.CREATE_EVENT, { input: { title: 'Nouveau' } }],
  updateEvent: ({ eventId }) => [op.UPDATE_EVENT, { id: eventId, input: { title: 'Renommé' } }],
  register: ({ eventId }) => [op.REGISTER, { eventId }],
  cancelRegistration: ({ registrationId }) => [op.CANCEL, { id: registrationId }],
  acceptSeatOffer: ({ registrationId }) => [op.ACCEPT, { id: registrationId }],
  createCharacter: ({ eventId }) => [op.CREATE_CHARACTER, { eventId, input: { name: 'La Pie' } }],
  updateCharacter: ({ characterId }) => [op.UPDATE_CHARACTER, { id: characterId, input: { name: 'La Pie' } }],
  deleteCharacter: ({ characterId }) => [op.DELETE_CHARACTER, { id: characterId }],
  createIntrigue: ({ eventId }) => [op.CREATE_INTRIGUE, { eventId, input: { title: 'Le vol' } }],
  updateIntrigue: ({ intrigueId }) => [op.UPDATE_INTRIGUE, { id: intrigueId, input: { title: 'Le vol' } }],
  deleteIntrigue: ({ intrigueId }) => [op.DELETE_INTRIGUE, { id: intrigueId }],
  assignCharacter: ({ characterId, registrationId }) => [op.ASSIGN, { characterId, registrationId }],
  publishSheets: ({ eventId }) => [op.PUBLISH, { eventId }],
  sendCommunication: ({ eventId }) => [
    op.SEND,
    { input: { ...message, eventId, recipientType: 'PARTICIPANTS' } },
  ],
  'sendCommunication to all users': () => [op.SEND, { input: { ...message, recipientType: 'ALL_USERS' } }],
};

/** Operations whose success spends the world, so that each allowed viewer needs a new one. */
const SPENDS_WORLD = ['deleteCharacter', 'deleteIntrigue'];

const app = useApp();
let people;
beforeAll(async () => {
  people = await buildPeople(app);
});

async function databaseFingerprint() {
  const tables = await app.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  const digests = tables.map(
    ({ tablename }) => `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${tablename} t)`,
  );
  return app.sql(`SELECT ARRAY[${digests}]`);
}

async function outcome(name, operation, world) {
  const [query, variables, refusalOnceAdmitted] = CALLS[operation](world);
  const { code } = await people[name].attempt(query, variables);
  if (operation === 'signOut') await people[name].signIn?.();
  return code === refusalOnceAdmitted ? 'allowed' : (code ?? 'allowed');
}

async function outcomes(names, operation, nextWorld) {
  const found = {};
  for (const name of names) found[name] = await outcome(name, operation, await nextWorld());
  return found;
}

const table = (names, valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)]));

test('the table lists every operation of the schema', () => {
  const operations = [schema.getQueryType(), schema.getMutationType()]
    .flatMap(fieldsOf)
    .map(({ name }) => name);
  expect(new Set(Object.keys(ALLOWED).map((row) => row.split(' ')[0]))).toEqual(new Set(operations));
});

test.each(Object.entries(ALLOWED))('%s', async (operation, allowed) => {
  const world = await buildWorld(app, people);
  const denied = EVERYONE.filter((name) => !allowed.includes(name));

  const before = await databaseFingerprint();
  expect(await outcomes(denied, operation, () => world)).toEqual(
    table(denied, (name) => (name === 'guest' ? 'UNAUTHORIZED' : 'FORBIDDEN')),
  );
  expect(await databaseFingerprint()).toEqual(before);

  const nextWorld = () => (SPENDS_WORLD.includes(operation) ? buildWorld(app, people) : world);
  expect(await outcomes(allowed, operation, nextWorld)).toEqual(table(allowed, () => 'allowed'));
});

test('to outsiders, a private event does not exist', async () => {
  const world = await buildWorld(app, people, { visibility: 'PRIVATE' });
  const aboutOneEvent = Object.keys(CALLS).filter((name) => CALLS[name].length > 0 && name !== 'event');
  for (const operation of aboutOneEvent) {
    const outsiders = SIGNED_IN.filter((name) => !INSIDERS.includes(name) && name !== 'guardian');
    expect([operation, await outcomes(outsiders, operation, () => world)]).toEqual([
      operation,
      table(outsiders, () => 'NOT_FOUND'),
    ]);
  }
});

test('viewerCan announces exactly what the server allows', async () => {
  const { eventId: id } = await buildWorld(app, people);
  const readsWithoutError = (field) => async (name) =>
    !(await people[name].attempt(`query ($id: ID!) { event(id: $id) { ${field} { id } } }`, { id })).errors;
  const runs = (operation) => (name) => ALLOWED[operation].includes(name);
  const truth = {
    edit: runs('updateEvent'),
    readStory: readsWithoutError('intrigues'),
    writeStory: runs('createCharacter'),
    readRegistrations: readsWithoutError('registrations'),
    manageRegistrations: (name) => runs('cancelRegistration')(name) && !SELF.includes(name),
    readMessages: readsWithoutError('communications'),
    sendMessages: runs('sendCommunication'),
  };
  const abilities = fieldsOf(schema.getType('EventAbilities')).map(({ name }) => name);
  for (const name of EVERYONE) {
    const { viewerCan } = await people[name].run(
      `query ($id: ID!) { event(id: $id) { viewerCan { ${abilities} } } }`,
      { id },
    );
    for (const ability of abilities) {
      expect([name, ability, viewerCan[ability]]).toEqual([name, ability, await truth[ability](name)]);
    }
  }
});
