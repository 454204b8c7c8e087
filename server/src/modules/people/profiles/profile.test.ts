import { buildEvent } from '../../../../test/harness/builders.js';
import { UPDATE_PROFILE } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();
const edit = (user, input) => user.attempt(UPDATE_PROFILE, { input });

test('keeps names as typed, changes only what is given, and refuses a stale edit', async () => {
  const user = await app.user();
  await edit(user, {
    version: 1,
    firstName: 'Łucja-Éloïse',
    lastName: 'd’Ørsay الحسن',
    birthDate: '2000-02-29',
    bio: 'Texte',
  });
  expect((await edit(user, { version: 1, bio: 'Autre' })).code).toBe('CONFLICT');
  await edit(user, { bio: ' ' });
  expect(await user.run('{ me { displayName birthDate bio experienceLevel } }')).toEqual({
    displayName: 'Łucja-Éloïse d’Ørsay الحسن',
    birthDate: '2000-02-29',
    bio: null,
    experienceLevel: 'BEGINNER',
  });
});

test.each([
  ['06 12 34 56 78', '+33 6 12 34 56 78'],
  ['06.12.34.56.78', '+33 6 12 34 56 78'],
  ['+33\u202f6 12 34 56 78', '+33 6 12 34 56 78'],
  ['+33 (0)6 12 34 56 78', '+33 6 12 34 56 78'],
  ['+32 470 12 34 56', '+32 470 12 34 56'],
  ['0032 2 123 45 67', '+32 2 123 45 67'],
  ['+41 79 123 45 67', '+41 79 123 45 67'],
  ['079 123 45 67', '+41 79 123 45 67'],
  ['0470/12.34.56', '+32 470 12 34 56'],
  ['02 123 45 67', '+32 2 123 45 67'],
  ['0470123456', '+33 4 70 12 34 56'],
  ['\u202a+33 6 12 34 56 78\u202c', '+33 6 12 34 56 78'],
  ['', null],
])('the phone number %j is stored as %j', async (phone, stored) => {
  const user = await app.user();
  expect((await edit(user, { phone })).errors).toBeUndefined();
  expect(await user.run('{ me { phone } }')).toEqual({ phone: stored });
});

test.each([
  ['phone', '06 12', 'pas valide'],
  ['emergencyContactPhone', 'maman', 'pas valide'],
  ['birthDate', '2030-01-01', 'futur'],
  ['birthDate', '0094-01-01', '1900'],
  ['username', 'a b', 'sans espace'],
  ['firstName', null, 'obligatoire'],
])('a bad %s (%j) is named', async (field, value, text) => {
  expect((await edit(await app.user(), { [field]: value })).fields).toEqual({
    [field]: expect.stringContaining(text),
  });
});

test('a username goes to one person, however it is typed', async () => {
  const users = await app.users(2);
  const answers = await Promise.all([
    edit(users[0], { username: 'Zoé' }),
    edit(users[1], { username: 'ZOe\u0301' }),
  ]);
  expect(answers.map(({ fields }) => fields?.username).sort()).toEqual([
    'Ce pseudo est déjà pris.',
    undefined,
  ]);
});

test('a consent keeps its first date until it is withdrawn', async () => {
  const user = await app.user();
  const given = app.now.toISOString();
  await edit(user, { photoConsent: true, healthConsent: true });
  app.advance({ days: 1 });
  await edit(user, { photoConsent: true, healthConsent: false });
  expect(await user.run('{ me { photoConsentAt healthConsentAt } }')).toEqual({
    photoConsentAt: given,
    healthConsentAt: null,
  });
});

test('an admin’s read of health data is audited, and an organiser’s is not', async () => {
  const { owner, eventId, players } = await buildEvent(app, { players: 2 });
  await edit(players[0], { specialNeeds: 'Vertige', healthConsent: true });
  await edit(players[1], { specialNeeds: 'Asthme' });
  const admin = await app.user({ role: 'ADMIN' });
  for (const reader of [owner, admin]) {
    const { registrations } = await reader.run(
      `{ event(id: "${eventId}") { registrations { user { specialNeeds } } } }`,
    );
    expect(registrations.map(({ user }) => user.specialNeeds)).toEqual(['Vertige', null]);
  }
  expect(await app.sql("SELECT actor_id, user_id FROM audit_entries WHERE action = 'health.read'")).toEqual([
    { actor_id: admin.id, user_id: players[0].id },
  ]);
});

test('organisers stop reading health data once the game is over', async () => {
  const { owner, eventId, players } = await buildEvent(app, { players: 1 });
  await edit(players[0], { specialNeeds: 'Vertige', healthConsent: true });
  app.advance({ days: 51 });
  expect(await owner.run(`{ event(id: "${eventId}") { registrations { user { specialNeeds } } } }`)).toEqual({
    registrations: [{ user: { specialNeeds: null } }],
  });
});
