import { buildGame } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

test('free roles are filled all or none, and never taken from their player', async () => {
  const { owner, eventId, registrations, ids, add } = await buildGame(app, { name: 'Orme' });
  const [free, foreign] = [
    await add('Character', { name: 'Saule' }),
    (await buildGame(app, { name: 'If' })).ids[0],
  ];
  const registrationId = registrations[1].id;
  const fill = (...characterIds) =>
    owner.tryCall('fillRoles', {
      eventId,
      roles: characterIds.map((characterId) => ({ characterId, registrationId })),
    });
  const cast = async () =>
    (await owner.event(eventId, 'characters { assignments { registration { id } } }')).characters.map(
      ({ assignments }) => assignments[0]?.registration.id,
    );

  const refusals = [await fill(), await fill(free, foreign), await fill(free, ids[0])];
  expect(refusals.map(({ code }) => code)).toEqual(['VALIDATION', 'VALIDATION', 'CONFLICT']);
  expect(await cast()).toEqual([registrations[0].id, undefined]);

  await fill(free);
  expect(await cast()).toEqual([registrations[0].id, registrationId]);
});

test('a player who lost a sent role is told once, when it is sent to another', async () => {
  const { owner, players, registrations, ids, edit, publish } = await buildGame(app, { name: 'Orme' });
  await publish();
  await app.discardMails();
  await owner.call('assignCharacter', { characterId: ids[0], registrationId: registrations[1].id });
  expect(await app.mails()).toEqual([]);
  await publish();
  await edit(ids[0], { background: 'Revu' });
  await publish();
  const told = (await app.mails()).filter(({ to }) => to === players[0].email);
  expect(told).toMatchObject([{ subject: expect.stringContaining('ne vaut plus') }]);
  expect(told[0].text).not.toContain('Orme');
});
