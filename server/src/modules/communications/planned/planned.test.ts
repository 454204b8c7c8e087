import { buildEvent, joinTeam } from '../../../../test/harness/builders.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

async function sweptAt(time) {
  app.now = new Date(time);
  await Promise.all([app.sweep(), app.sweep()]);
  return (await app.mails())
    .filter(({ subject }) => subject.startsWith('Rappel'))
    .map(({ text }) => /Texte \w+/.exec(text)[0]);
}

test('an automatic reminder leaves once, at the same clock time, unless it is overdue or the event cancelled', async () => {
  const eventDate = '2027-03-30T12:00:00Z';
  const [game, cancelled] = [
    await buildEvent(app, { players: 1, eventDate }),
    await buildEvent(app, { players: 1, eventDate }),
  ];
  const plan = ({ owner, eventId }, name, daysBefore, isAutomated) =>
    owner.call(
      'createReminder',
      { eventId, input: { message: `Texte ${name}`, daysBefore, isAutomated } },
      'id dueAt',
    );
  const { dueAt } = await plan(game, 'auto', 7, true);
  const manual = await plan(game, 'manuel', 7, false);
  await plan(game, 'tardif', 9, true);
  await plan(cancelled, 'annule', 7, true);
  await cancelled.owner.call('cancelEvent', { id: cancelled.eventId });

  expect(dueAt).toBe('2027-03-23T13:00:00.000Z');
  expect([
    await sweptAt('2027-03-23T12:59:00Z'),
    await sweptAt(dueAt),
    await sweptAt('2027-03-23T14:00:00Z'),
  ]).toEqual([[], ['Texte auto'], []]);
  expect(await game.owner.call('sendReminder', { id: manual.id }, 'sentAt')).toEqual({
    sentAt: app.now.toISOString(),
  });
  expect(await sweptAt(app.now)).toEqual(['Texte manuel']);
});

test('templates are edited and ordered, never for all users, and copied only by those who read them', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  const create = (input) =>
    owner.tryCall('createMessageTemplate', { eventId, input: { content: 'Bonjour', ...input } }, 'id');
  const [first, second] = [await create({ title: 'A' }), await create({ title: 'B' })].map(
    ({ data }) => data.createMessageTemplate.id,
  );
  expect(Object.keys((await create({ title: 'C', audiences: ['ALL_USERS'] })).fields)).toEqual([
    'audiences.0',
  ]);
  await owner.call('updateMessageTemplate', { id: first, input: { title: 'Z' } });
  await owner.call('reorderMessages', { eventId, ids: [second, first] });
  const copiedBy = async (user) =>
    (await user.call('duplicateEvent', { id: eventId }, 'messageTemplates { title }')).messageTemplates;
  expect(await copiedBy(owner)).toEqual([{ title: 'B' }, { title: 'Z' }]);
  expect(await copiedBy(await joinTeam(app, game, { role: 'ORGANIZER', areas: ['STORY'] }))).toEqual([]);
});
