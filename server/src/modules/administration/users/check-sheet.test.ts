import { buildAdmin, journalOf } from '../../../../test/harness/administration.js';
import { buildGame } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();
let admin;
beforeAll(async () => {
  admin = await buildAdmin(app);
});

async function castGame() {
  const game = await buildGame(app, { name: 'La Pie' });
  const [{ id: registrationId }] = game.registrations;
  await app.discardMails();
  // The mail of a sheet is told from the others by its time.
  app.advance({ minutes: 1 });
  return { ...game, registrationId, player: game.players[0] };
}

const findingOf = async (registrationId) =>
  (await admin.call('sheetCheck', { registrationId }, 'finding')).finding;

test('follows a sheet from the seat to its reading', async () => {
  const { owner, player, registrationId, registrations, publish, sheetOf } = await castGame();
  const read = async () => player.call('markSheetRead', await sheetOf(0, 'id'));
  expect(await findingOf(registrations[1].id)).toBe('NOT_CAST');
  await owner.call('cancelRegistration', { id: registrations[1].id });
  expect(await findingOf(registrations[1].id)).toBe('NO_SEAT');
  expect(await findingOf(registrationId)).toBe('NOT_PUBLISHED');

  await publish({ stage: 'TEASER' });
  await read();
  expect(await findingOf(registrationId)).toBe('TEASER_ONLY');
  app.advance({ minutes: 1 });
  await publish();
  expect(await findingOf(registrationId)).toBe('MAIL_QUEUED');
  await app.mails();
  expect(await findingOf(registrationId)).toBe('NO_MAIL_SERVER');
  await app.sql("UPDATE mails SET status = 'REJECTED' WHERE user_id = $1", [player.id]);
  expect(await findingOf(registrationId)).toBe('MAIL_FAILED');
  await read();
  expect(await findingOf(registrationId)).toBe('READ');
  await admin.call('suspendUser', { id: player.id, reason: 'Signalement' });
  expect(await findingOf(registrationId)).toBe('SUSPENDED');
});

test.each([
  ['MUTED', ({ player }) => player.call('setMutedMailTopics', { topics: ['SHEETS'] })],
  [
    'MAILS_OFF',
    ({ owner, eventId }) =>
      owner.call('updateCommunicationSettings', { eventId, input: { assignmentNotifications: false } }),
  ],
])('finds %s, and the link still leaves when an admin sends it', async (finding, turnOff) => {
  const game = await castGame();
  const { player, registrationId, eventId } = game;
  await turnOff(game);
  await game.publish();
  expect(await findingOf(registrationId)).toBe(finding);

  app.advance({ minutes: 1 });
  expect(await admin.call('resendSheetLink', { registrationId }, 'finding')).toEqual({
    finding: 'MAIL_QUEUED',
  });
  expect(await app.mails()).toMatchObject([
    { to: player.email, text: expect.stringContaining(`/events/${eventId}/sheet`) },
  ]);
  expect(await journalOf(admin, { eventId, category: 'ACCOUNTS' })).toEqual([
    expect.stringContaining('a renvoyé le lien de sa fiche'),
  ]);
});

test.each([
  ['UNCLAIMED', 'chloe@example.org'],
  ['NO_ADDRESS', null],
])('finds %s for someone whom the team added', async (finding, email) => {
  const { owner, eventId, ids, publish } = await castGame();
  const people = [{ firstName: 'Chloé', lastName: 'Roux', email }];
  const [{ id: registrationId }] = await owner.call('addParticipants', { eventId, people }, 'id');
  await owner.call('assignCharacter', { characterId: ids[0], registrationId });
  await publish();
  expect(await findingOf(registrationId)).toBe(finding);
});

test('sends no link to a sheet that is not there', async () => {
  const { registrationId } = await castGame();
  const { errors } = await admin.tryCall('resendSheetLink', { registrationId });
  expect(errors).toMatchObject([{ extensions: { code: 'INVALID_STATE' } }]);
  expect(await app.mails()).toEqual([]);
});
