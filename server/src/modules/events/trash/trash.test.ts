import { assistantOf } from '../../../../test/harness/assistant.js';
import {
  buildCastCharacter,
  buildEvent,
  joinTeam,
  PASSWORD,
  passwordHash,
} from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { buildGeneration } from '../../../../test/harness/proposal-rows.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const TRACE = 'zanzibar';
const TRASH = '{ deletedEvents { id restorableUntil } }';

/** An accepted item, a rewritten one, and a call to a model. */
async function addProposal(game) {
  const assistant = assistantOf(app, game);
  const { id, items } = await assistant.ask('UNIVERSE', { secretContext: TRACE });
  await assistant.accept(id, [items[0]]);
  await game.owner.call('rewriteProposalItem', { id: items[1].id, instruction: TRACE });
  await buildGeneration(app, game.owner, game.eventId);
}

/** One that left, also by SMS, and one that waits in a campaign. */
async function addMessages({ owner, eventId }) {
  const input = { eventId, recipientType: 'PARTICIPANTS', subject: 'Objet', content: TRACE };
  await owner.call('updateCommunicationSettings', { eventId, input: { signature: TRACE } });
  const { id } = await owner.run(op.SEND, { input });
  await app.sql(
    `WITH texted AS (INSERT INTO sms_messages (id, user_id, event_id, phone, segments, status, created_at)
       SELECT id, user_id, $2, '+33600000000', 1, 'SENT', sent_at FROM communication_recipients WHERE communication_id = $1)
     UPDATE communication_recipients SET sms_id = id WHERE communication_id = $1`,
    [id, eventId],
  );
  const campaign = await owner.call('createCampaign', { eventId, name: TRACE }, 'id');
  await owner.run(op.SEND, { input: { ...input, campaignId: campaign.id, schedule: { daysBefore: 1 } } });
}

async function buildDeletedGame() {
  const game = await buildEvent(app, { players: 1, description: TRACE });
  const { owner, eventId } = game;
  const gameMaster = await joinTeam(app, game, { role: 'GAME_MASTER', notes: TRACE });
  const { id } = await buildCastCharacter(owner, eventId, game.registrations[0].id, {
    name: 'Orme',
    secrets: [TRACE],
  });
  await owner.run(op.CREATE_INTRIGUE, { eventId, input: { title: TRACE, characterIds: [id] } });
  await addProposal(game);
  await owner.run(op.PUBLISH, { eventId });
  await addMessages(game);
  await game.players[0].run(op.WRITE_TO_TEAM, { eventId, content: TRACE });
  expect((await owner.attempt(op.DELETE_EVENT, { id: eventId })).message).toMatch(/annulez-le avant/);
  await owner.run(op.CANCEL_EVENT, { id: eventId });
  await owner.run(op.DELETE_EVENT, { id: eventId });
  await app.runJobs();
  return { ...game, gameMaster, characterId: id };
}

test('a deleted event exists for nobody, until its owner restores it whole', async () => {
  const { owner, eventId: id, gameMaster, players, characterId } = await buildDeletedGame();
  const admin = await app.user({ role: 'ADMIN' });
  for (const viewer of [app.guest, players[0], gameMaster, owner, admin]) {
    expect(await viewer.run(op.READ_EVENT, { id })).toBeNull();
  }
  for (const editor of [owner, admin]) {
    expect((await editor.attempt(op.UPDATE_CHARACTER, { id: characterId, input: {} })).code).toBe(
      'NOT_FOUND',
    );
  }
  expect(await players[0].run('{ myRoles { total } }')).toEqual({ total: 0 });
  expect(await (await fetch(`${app.url}/sitemap.xml`)).text()).not.toContain(id);
  expect([await owner.run(TRASH), await gameMaster.run(TRASH)]).toEqual([
    [{ id, restorableUntil: '2027-04-09T09:00:00.000Z' }],
    [],
  ]);

  app.now = new Date('2027-04-09T08:59:00Z');
  await app.sweep();
  expect((await gameMaster.attempt(op.RESTORE_EVENT, { id })).code).toBe('NOT_FOUND');
  expect(await owner.run(op.RESTORE_EVENT, { id })).toMatchObject({
    status: 'CANCELLED',
    currentParticipants: 1,
  });
  expect(await gameMaster.run(`{ event(id: "${id}") { characters { secrets } } }`)).toEqual({
    characters: [{ secrets: [TRACE] }],
  });
});

test('after 30 days its content is erased, and other events are untouched', async () => {
  const other = await buildEvent(app, { players: 1 });
  const { owner, eventId: id } = await buildDeletedGame();
  for (const table of ['proposals', 'proposal_items', 'proposal_runs', 'generations', 'model_calls'])
    expect(await app.sql(`SELECT id FROM ${table} WHERE event_id = $1`, [id])).not.toEqual([]);
  app.advance({ hours: 30 * 24 });
  expect((await owner.attempt(op.RESTORE_EVENT, { id })).code).toBe('NOT_FOUND');
  await app.sweep();

  const tables = await app.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  const holding = [];
  for (const { tablename } of tables) {
    const rows = await app.sql(`SELECT t::text FROM ${tablename} t WHERE t::text LIKE $1`, [`%${id}%`]);
    if (rows.length > 0) holding.push(tablename);
    expect(JSON.stringify(rows)).not.toContain(TRACE);
  }
  expect(holding).toEqual(['audit_entries', 'events', 'notifications']);
  expect((await app.guest.run(op.READ_EVENT, { id: other.eventId })).currentParticipants).toBe(1);
});

test('a registrant of a deleted event can still erase their account', async () => {
  const { owner, eventId: id, players } = await buildDeletedGame();
  await app.sql('UPDATE users SET password_hash = $2 WHERE id = $1', [players[0].id, await passwordHash()]);
  await players[0].run(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  expect((await owner.run(op.RESTORE_EVENT, { id })).currentParticipants).toBe(0);
});
