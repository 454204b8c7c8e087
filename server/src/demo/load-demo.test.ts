import { CREATE_EVENT, SIGN_IN } from '../../test/harness/operations.js';
import { useApp } from '../../test/harness/test-app.js';
import { loadDemo } from './load-demo.js';

const app = useApp();
beforeAll(async () => {
  await loadDemo(app.services);
  await loadDemo(app.services);
});

async function signedIn(login) {
  const { accessToken } = await app.guest.run(SIGN_IN, {
    email: `${login}@example.org`,
    password: 'coulisses-demo',
  });
  return app.bearer(accessToken);
}

test('loads once, says that it is a demo, and mails nobody', async () => {
  expect(await app.guest.run('{ site { isDemo } }')).toEqual({ isDemo: true });
  expect(
    await app.sql('SELECT (SELECT count(*) FROM users) AS users, count(*) AS events FROM events'),
  ).toEqual([{ users: 204, events: 8 }]);
  expect(await app.mails()).toEqual([]);
});

test('has past and future events, one of them with 150 players', async () => {
  const list = (period) =>
    app.guest.run(`{ events(filter: { period: ${period} }) { items { currentParticipants } } }`);
  expect((await list('UPCOMING')).items).toContainEqual({ currentParticipants: 150 });
  expect((await list('PAST')).items).toHaveLength(2);
});

test('mj runs one game, fully cast and published, in which joueur1 has a sheet', async () => {
  const { items } = await (
    await signedIn('mj')
  ).run(
    '{ events(filter: { involvement: TEAM }) { items { id characters { intrigues { id } assignments { sheetStatus } } } } }',
  );
  expect(items).toHaveLength(1);
  expect(items[0].characters).toHaveLength(12);
  for (const { intrigues, assignments } of items[0].characters) {
    expect([intrigues.length > 0, assignments]).toEqual([true, [{ sheetStatus: 'PUBLISHED' }]]);
  }
  const { myRegistration } = await (
    await signedIn('joueur1')
  ).run(`{ event(id: "${items[0].id}") { myRegistration { sheets { name } } } }`);
  expect(myRegistration.sheets).toEqual([{ name: 'Soizic Abgrall' }]);
});

test('that game is complete, and its checker and its timeline find no fault', async () => {
  const mj = await signedIn('mj');
  const { items } = await mj.run(
    '{ events(filter: { involvement: TEAM }) { items { id isWhoIsWhoOpen ultimateAIContent { completeness { overall } } phases { clashes { phase { title } } } } } }',
  );
  const [{ id, isWhoIsWhoOpen, ultimateAIContent, phases }] = items;
  expect([isWhoIsWhoOpen, ultimateAIContent.completeness.overall]).toEqual([true, 100]);
  expect(phases.flatMap(({ clashes }) => clashes)).toEqual([]);
  expect(await mj.run(`{ storyFindings(eventId: "${id}") { message } }`)).toEqual([]);
});

test('that game’s wishes are closed, and its cast breaks no rule and gives everyone one of their choices', async () => {
  const [{ event_id: eventId }] = await app.sql('SELECT event_id FROM casting_settings');
  const orga = await signedIn('orga');
  const { roles, ...casting } = await orga.call(
    'casting',
    { eventId },
    'areWishesOpen repairs roles { character { isRequired } }',
  );
  expect(casting).toEqual({ areWishesOpen: false, repairs: [] });
  expect(roles).toContainEqual({ character: { isRequired: true } });
  const score = 'result { score { unranked withoutChoices leftOut friendPairs } }';
  expect((await orga.call('proposeCast', { eventId, kind: 'BY_HAND' }, score)).result).toEqual({
    score: { unranked: 0, withoutChoices: 0, leftOut: 0, friendPairs: 2 },
  });
  // Two more wait for a dropout.
  expect(await app.sql('SELECT FROM wishes')).toHaveLength(14);
});

test('each account has its role, and orga a whole quota', async () => {
  for (const [login, role] of [
    ['superadmin', 'SUPERADMIN'],
    ['admin', 'ADMIN'],
    ['orga', 'ORGANIZER'],
    ['joueur200', 'PLAYER'],
  ]) {
    expect((await (await signedIn(login)).run('{ me { roles } }')).roles.at(-1)).toBe(role);
  }
  const orga = await signedIn('orga');
  for (let count = 0; count < 5; count++) await orga.run(CREATE_EVENT, { input: { title: 'Essai' } });
});
