import { buildEvent } from '../../../test/harness/builders.js';
import { CREATE_EVENT, REQUEST_ROLE, REVIEW_ROLE_REQUEST, SEND } from '../../../test/harness/operations.js';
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

describe('a request for the organiser role', () => {
  const ask = (user) => user.attempt(REQUEST_ROLE, { justification: 'Une murder au printemps.' });

  test('reaches the admins, and its answer the requester', async () => {
    const [player, admin] = [await app.user(), await app.user({ role: 'ADMIN' })];
    await app.mails();
    const { id } = (await ask(player)).data.requestOrganizerRole;
    expect((await ask(player)).code).toBe('INVALID_STATE');
    expect((await app.mails()).map(({ to }) => to)).toContain(admin.email);

    await admin.run(REVIEW_ROLE_REQUEST, { id, isApproved: false, notes: 'Dites-en plus.' });
    expect((await admin.attempt(REVIEW_ROLE_REQUEST, { id, isApproved: true })).code).toBe('INVALID_STATE');
    expect(await app.mails()).toMatchObject([
      { to: player.email, text: expect.stringContaining('Dites-en plus.') },
    ]);
    expect(await create(player)).toBe('FORBIDDEN');

    await admin.run(REVIEW_ROLE_REQUEST, {
      ...(await ask(player)).data.requestOrganizerRole,
      isApproved: true,
    });
    expect(await player.run('{ myRoleRequest { status } }')).toEqual({ status: 'APPROVED' });
    expect(await create(player)).toBeUndefined();
  });

  test('is not reviewed by its author', async () => {
    const admin = await app.user({ role: 'ADMIN' });
    const { id } = (await ask(admin)).data.requestOrganizerRole;
    expect((await admin.attempt(REVIEW_ROLE_REQUEST, { id, isApproved: true })).code).toBe('FORBIDDEN');
  });
});

// Last, since it leaves no permission on.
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
