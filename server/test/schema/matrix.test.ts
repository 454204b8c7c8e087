import { PASSWORD } from '../harness/builders.js';
import * as op from '../harness/operations.js';
import { useApp } from '../harness/test-app.js';
import { buildProposal } from '../harness/proposal-rows.js';
import { ANNOUNCEMENTS } from './admin-announcements.js';
import { REASON } from './admin-operation-table.js';
import { drafted, openWishes } from './casting-operation-table.js';
import { OPERATIONS } from './operation-table.js';
import { alerted, startProviders } from './payments-operation-table.js';
import { fieldsOf, ruleOf, schema } from './walk.js';
import {
  ADMINS,
  buildMessages,
  buildPaperwork,
  buildPeople,
  buildWorld,
  EVERYONE,
  OUTSIDERS,
  SELF,
} from './world.js';

let providers;
const app = useApp(async () => {
  providers = await startProviders(app);
  return providers.environment;
});
afterAll(() => providers?.stop());
let people;
beforeAll(async () => {
  people = await buildPeople(app);
  people.readToken = await app.apiToken(people.superadmin);
  people.writeToken = await app.apiToken(people.superadmin, { canWrite: true });
  // A first use is recorded, which would look like a write.
  for (const token of [people.readToken, people.writeToken]) await token.run('{ me { id } }');
});

async function buildPlayedWorld(input?) {
  const world = await buildWorld(app, people, input);
  const { eventId, characterId, registrationId } = world;
  await people.owner.run(op.ASSIGN, { characterId, registrationId });
  await people.owner.run(op.PUBLISH, { eventId });
  const [{ id: sheetId, assignment_id: assignmentId }] = await app.sql(
    'SELECT * FROM sheets WHERE event_id = $1',
    [eventId],
  );
  const { id: conversationId } = await people.player.run(op.WRITE_TO_TEAM, { eventId, content: 'Bonjour' });
  return {
    ...world,
    ...(await buildProposal(app, people.owner, eventId)),
    sheetId,
    assignmentId,
    conversationId,
    keys: providers.keys,
  };
}

/** Each row carries the number of the transaction that last wrote it. */
async function databaseFingerprint() {
  const tables = await app.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  const digests = tables.map(
    ({ tablename }) => `(SELECT count(*) || ':' || sum(xmin::text::bigint) FROM ${tablename})`,
  );
  return app.sql(`SELECT ARRAY[${digests}]`);
}

/** The code that each of `names` gets, `undefined` for a success. */
async function outcomes(names, operation, nextWorld) {
  const found = {};
  for (const name of names) {
    found[name] = (await people[name].attempt(...OPERATIONS[operation].call(await nextWorld(name)))).code;
    if (operation === 'signOut') await people[name].signIn?.();
  }
  return found;
}

const table = (names, valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)]));
const isAboutAnEvent = (operation) =>
  OPERATIONS[operation].call.length > 0 &&
  OPERATIONS[operation].desk !== 'platform' &&
  !OPERATIONS[operation].given;
const isQuery = (operation) => operation.split(' ')[0] in schema.getQueryType().getFields();
const actorOf = (name) => people[name.endsWith('Token') ? 'superadmin' : name];
const fieldOf = (operation) =>
  (isQuery(operation) ? schema.getQueryType() : schema.getMutationType()).getFields()[
    operation.split(' ')[0]
  ];

/** The admins are in no team, so they pass a team's rule by their role alone. */
function isPrivileged(name, operation) {
  const { requires } = ruleOf(fieldOf(operation));
  if (isQuery(operation) || requires.some((rule) => ['PUBLIC', 'SIGNED_IN'].includes(rule))) return false;
  return ADMINS.includes(name) || requires.every((rule) => rule.endsWith('ADMIN'));
}

function permissionOf(operation) {
  const { permission, area } = ruleOf(fieldOf(operation));
  return permission ?? (area === 'PARTICIPANTS' ? 'users.read' : undefined);
}

async function expectRefusalWithout(permission, operation, world) {
  const switchTo = (isActive) =>
    app.sql('UPDATE permissions SET is_active = $2 WHERE key = $1', [permission, isActive]);
  await switchTo(false);
  const found = await outcomes(['admin'], operation, () => world).finally(() => switchTo(true));
  expect([permission, found]).toEqual([permission, { admin: 'FORBIDDEN' }]);
}

/** The call succeeds, and writes at least one entry. Each names its actor and holds its reason. */
async function expectJournalled(name, operation, world) {
  const [{ last }] = await app.sql('SELECT coalesce(max(position), 0) AS last FROM audit_entries');
  expect(await outcomes([name], operation, () => world)).toStrictEqual({ [name]: undefined });
  const entries = await app.sql('SELECT DISTINCT actor_id, reason FROM audit_entries WHERE position > $1', [
    last,
  ]);
  const takesReason = fieldOf(operation).args.some((arg) => arg.name === 'reason');
  expect([name, entries]).toEqual([
    name,
    [{ actor_id: actorOf(name).id, reason: takesReason ? REASON : null }],
  ]);
}

const sharedWorlds = {};
async function sharedWorldFor({ sharedWorld: name, staged }) {
  if (!sharedWorlds[name]) {
    sharedWorlds[name] = await buildPlayedWorld();
    if (name === 'casting') await openWishes(people, sharedWorlds[name]);
  }
  return staged ? staged(app, people.owner, sharedWorlds[name]) : sharedWorlds[name];
}

const removesNothing = (operation) =>
  isQuery(operation) || /^(create|update|rename|set|save)[A-Z]/.test(operation);

let commonWorld;
/** A world is slow to build, so the rows that take nothing from its people and story share one. */
async function worldFor(operation) {
  const { desk, given, thenRefused, sharedWorld } = OPERATIONS[operation];
  if (sharedWorld) return sharedWorldFor(OPERATIONS[operation]);
  if (given) return given(app, people.superadmin);
  if (!isAboutAnEvent(operation)) return desk ? buildMessages(app, people.admin) : null;
  if (!desk && !thenRefused && !removesNothing(operation)) return buildPlayedWorld();
  commonWorld ??= await buildPlayedWorld();
  if (!desk) return commonWorld;
  // Or the event would reach its limits.
  await app.sql('DELETE FROM communications; DELETE FROM campaigns');
  return buildMessages(app, people.owner, commonWorld.eventId);
}

test('the table lists every operation of the schema', () => {
  const operations = [schema.getQueryType(), schema.getMutationType()]
    .flatMap(fieldsOf)
    .map(({ name }) => name);
  expect(new Set(Object.keys(OPERATIONS).map((row) => row.split(' ')[0]))).toEqual(new Set(operations));
});

test.each(Object.entries(OPERATIONS))('%s', async (operation, row) => {
  await app.sql('DELETE FROM rate_limits');
  const prepare = async (built) => {
    if (row.isDeleted)
      await app.sql('UPDATE events SET deleted_at = $2 WHERE id = $1', [built.eventId, app.now]);
    return built;
  };
  const world = await prepare(await worldFor(operation));
  // The superadmin's tokens never reach credentials, and the read-only one never writes.
  const blockedTokens = row.isSessionOnly
    ? ['readToken', 'writeToken']
    : isQuery(operation)
      ? []
      : ['readToken'];
  const tokens = ['readToken', 'writeToken'].filter((name) => !blockedTokens.includes(name));
  const allowed = [...row.allowed, ...(row.allowed.includes('superadmin') ? tokens : [])];
  const denied = [...EVERYONE, 'readToken', 'writeToken'].filter((name) => !allowed.includes(name));

  const before = await databaseFingerprint();
  expect(await outcomes(denied, operation, () => world)).toStrictEqual(
    table(denied, (name) =>
      name === 'guest' ? 'UNAUTHORIZED' : blockedTokens.includes(name) ? 'FORBIDDEN' : row.deniedAs,
    ),
  );
  expect(await databaseFingerprint()).toEqual(before);

  const permission = permissionOf(operation);
  if (permission) await expectRefusalWithout(permission, operation, world);

  const nextWorld = async (name) => {
    if (row.given) return row.given(app, actorOf(name));
    if (row.deletesFrom)
      await app.sql(`UPDATE ${row.deletesFrom} SET deleted_at = NULL WHERE event_id = $1`, [world.eventId]);
    if ((row.desk || row.staged) && !isQuery(operation)) return worldFor(operation);
    if (row.spendsPaperwork) return buildPaperwork(app, people.owner, world.eventId, world.registrationId);
    return row.spendsWorld ? prepare(await buildWorld(app, people)) : world;
  };
  for (const name of allowed) {
    if (isPrivileged(name, operation) && !row.thenRefused)
      await expectJournalled(name, operation, await nextWorld(name));
    else expect(await outcomes([name], operation, nextWorld)).toStrictEqual({ [name]: row.thenRefused });
  }
});

test('the journal words each kind of entry that those operations wrote', async () => {
  const kinds = await app.sql('SELECT DISTINCT action FROM audit_entries');
  const unworded = [];
  for (const filter of kinds) {
    const { items } = await people.admin.call('auditEntries', { filter }, 'items { summary }');
    const wrong = items.find(
      ({ summary }) => !/^(a|s’est|est) /.test(summary) || /undefined|null|NaN/.test(summary),
    );
    if (wrong) unworded.push([filter.action, wrong.summary]);
  }
  expect(kinds).toContainEqual({ action: 'account.suspended' });
  expect(unworded).toEqual([]);
});

test('to outsiders, a private event does not exist', async () => {
  const world = await drafted(app, people.owner, await buildPlayedWorld({ visibility: 'PRIVATE' }));
  Object.assign(world, await buildMessages(app, people.owner, world.eventId));
  Object.assign(world, await alerted(app, people.owner, world));
  for (const operation of Object.keys(OPERATIONS).filter(isAboutAnEvent)) {
    // The candidate may answer their invitation.
    const outsiders = OUTSIDERS.filter(
      (name) => name !== 'candidate' || OPERATIONS[operation].allowed.length > 1,
    );
    expect([operation, await outcomes(outsiders, operation, () => world)]).toEqual([
      operation,
      table(outsiders, () => 'NOT_FOUND'),
    ]);
  }
});

test('viewerCan announces exactly what the server allows', async () => {
  const { eventId: id, otherRegistrationId } = await buildWorld(app, people);
  const reads = (selection) => async (name) =>
    !(await people[name].attempt(`query ($id: ID!) { event(id: $id) { ${selection} } }`, { id })).errors;
  const runs = (operation) => (name) => OPERATIONS[operation].allowed.includes(name);
  const truth = {
    edit: runs('updateEvent'),
    readStory: reads('intrigues { id }'),
    writeStory: runs('createCharacter'),
    readRegistrations: reads('registrations { id }'),
    manageRegistrations: (name) => runs('cancelRegistration')(name) && !SELF.includes(name),
    readHealth: reads(`registration(id: "${otherRegistrationId}") { user { specialNeeds } }`),
    manageMoney: runs('addLedgerLine'),
    export: runs('participantsFile'),
    // The event has registrants.
    delete: () => false,
    readMessages: reads('communications { id }'),
    sendMessages: runs('sendCommunication'),
    manage: runs('teamTasks'),
    readStats: reads('ratingsByScore { count }'),
    inviteGuests: runs('inviteGuests'),
    duplicate: runs('duplicateEvent'),
    own: runs('transferEvent'),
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

describe.each(Object.entries(ANNOUNCEMENTS))(
  '%s announces exactly what the server allows',
  (_type, { subjects, read, calls }) => {
    test.each(ADMINS)('to the %s', async (name) => {
      const [announced, allowed] = [{}, {}];
      for (const [kind, build] of Object.entries(subjects)) {
        let subject = await build(app, people[name]);
        announced[kind] = await read(subject.viewer ?? people[name], subject);
        allowed[kind] = {};
        for (const [ability, [operation, args]] of Object.entries(calls)) {
          const variables = { reason: REASON, password: PASSWORD, ...(await args(subject, app)) };
          const { code } = await (subject.viewer ?? people[name]).tryCall(operation, variables);
          expect([undefined, 'FORBIDDEN', 'INVALID_STATE', 'NOT_FOUND']).toContain(code);
          allowed[kind][ability] = !code;
          if (!code) subject = await build(app, people[name]);
        }
      }
      expect(announced).toEqual(allowed);
    });
  },
);
