import { befriend } from '../../../../test/harness/builders.js';
import { UPDATE_PROFILE, WRITE_TO_CONTACT } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const STATES = ['CONTACT', 'REQUEST_SENT', 'REQUEST_RECEIVED', 'BLOCKED'];

async function act(user, operation, other) {
  const { code, data } = await user.attempt(
    `mutation { ${operation}(userId: "${other.id}") { contactState } }`,
  );
  return code ?? data[operation].contactState;
}

/** The lists in which the user has someone. */
async function listsOf(user) {
  const { data } = await user.attempt(
    `{ ${STATES.map((state) => `${state}: contacts(state: ${state}) { total }`)} }`,
  );
  return STATES.filter((state) => data[state].total > 0);
}

const found = async (user, search) =>
  (await user.run('query ($search: String!) { people(search: $search) { id } }', { search })).map(
    ({ id }) => id,
  );

test('a request makes contacts once the other side accepts, and either can end it', async () => {
  const [maud, idir] = await app.users(2);
  expect(await act(maud, 'requestContact', idir)).toBe('REQUEST_SENT');
  expect(await act(maud, 'acceptContact', idir)).toBe('INVALID_STATE');
  expect([await listsOf(maud), await listsOf(idir)]).toEqual([['REQUEST_SENT'], ['REQUEST_RECEIVED']]);
  expect(await act(idir, 'acceptContact', maud)).toBe('CONTACT');
  expect((await app.mails()).map(({ to }) => to).sort()).toEqual([idir.email, maud.email].sort());
  await act(idir, 'removeContact', maud);
  expect([await listsOf(maud), await listsOf(idir)]).toEqual([[], []]);
});

test('two requests that cross make one contact', async () => {
  const [maud, idir] = await app.users(2);
  await Promise.all([act(maud, 'requestContact', idir), act(idir, 'requestContact', maud)]);
  expect([await listsOf(maud), await listsOf(idir)]).toEqual([['CONTACT'], ['CONTACT']]);
});

test('asking again and again notifies once, and oneself cannot be asked', async () => {
  const [maud, idir] = await app.users(2);
  for (const operation of ['requestContact', 'removeContact', 'requestContact', 'requestContact'])
    await act(maud, operation, idir);
  expect(await idir.run('{ unread { notifications } }')).toEqual({ notifications: 1 });
  await act(idir, 'removeContact', maud);
  expect(await idir.run('{ unread { notifications } }')).toEqual({ notifications: 0 });
  expect(await act(maud, 'requestContact', maud)).toBe('NOT_FOUND');
});

test('someone blocked can no longer find, ask or write, and is not told', async () => {
  const [maud, idir] = await app.users(2);
  await maud.run(UPDATE_PROFILE, {
    input: { username: 'la.pie', bio: 'Bonjour', profileVisibility: 'PUBLIC' },
  });
  await befriend(maud, idir);
  await idir.run(WRITE_TO_CONTACT, { userId: maud.id, content: 'Salut' });
  expect(await act(maud, 'blockUser', idir)).toBe('BLOCKED');

  expect([await listsOf(idir), await found(idir, 'la.pie'), await act(idir, 'requestContact', maud)]).toEqual(
    [[], [], 'NOT_FOUND'],
  );
  expect((await idir.attempt(WRITE_TO_CONTACT, { userId: maud.id, content: 'Allô' })).code).toBe('FORBIDDEN');
  expect((await idir.run('{ conversations { items { canReply correspondent { bio } } } }')).items).toEqual([
    { canReply: false, correspondent: { bio: null } },
  ]);
  await act(maud, 'unblockUser', idir);
  expect(await act(idir, 'requestContact', maud)).toBe('REQUEST_SENT');
});

test('search finds a public profile by name, any other by its exact username, and nobody by address', async () => {
  const seeker = await app.user();
  const [shown, discreet] = [
    await app.user({ last_name: 'Cœurjoly' }),
    await app.user({ last_name: 'Cœurjoly' }),
  ];
  await shown.run(UPDATE_PROFILE, { input: { profileVisibility: 'PUBLIC' } });
  await discreet.run(UPDATE_PROFILE, { input: { username: 'Anselin', profileVisibility: 'PRIVATE' } });
  expect(await found(seeker, 'maud coeur')).toEqual([shown.id]);
  expect(await found(seeker, '@anselin')).toEqual([discreet.id]);
  for (const search of ['ansel', shown.email, '%%', 'c']) expect(await found(seeker, search)).toEqual([]);
});
