import { buildEvent } from '../../../test/harness/builders.js';
import { CREATE_EVENT, SEND } from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();
const create = async (user) => (await user.attempt(CREATE_EVENT, { input: { title: 'Jeu' } })).code;

test('a temporary role ends by itself', async () => {
  const user = await app.user({ role: 'ORGANIZER' });
  await app.sql("UPDATE role_grants SET ends_at = granted_at + interval '1 day' WHERE user_id = $1", [
    user.id,
  ]);
  expect((await user.run('{ me { roles } }')).roles).toEqual(['PLAYER', 'ORGANIZER']);
  app.advance({ days: 1 });
  expect((await user.run('{ me { roles } }')).roles).toEqual(['PLAYER']);
  expect(await create(user)).toBe('FORBIDDEN');
});

test('a permission switched off is gone on the next request, except for a superadmin', async () => {
  const { owner, eventId } = await buildEvent(app, { players: 1 });
  const [admin, superadmin] = [await app.user({ role: 'ADMIN' }), await app.user({ role: 'SUPERADMIN' })];
  const input = { eventId, recipientType: 'PARTICIPANTS', subject: 'Objet', content: 'Texte' };
  const send = async (user) => (await user.attempt(SEND, { input })).code;
  expect([await send(admin), await create(owner)]).toEqual([undefined, undefined]);

  await app.sql('DELETE FROM role_permissions');
  expect([await send(admin), await create(admin), await create(owner)]).toEqual(Array(3).fill('FORBIDDEN'));
  expect([await send(owner), await send(superadmin), await create(superadmin)]).toEqual(
    Array(3).fill(undefined),
  );
});
