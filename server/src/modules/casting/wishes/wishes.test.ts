import { randomUUID } from 'node:crypto';
import { buildChild } from '../../../../test/harness/builders.js';
import { buildCasting, refusalOf } from '../../../../test/harness/casting.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

test('players wish only while wishes are open, and the team at any time', async () => {
  const game = await buildCasting(app, ['Anne', 'Bob'], ['Orme']);
  const { owner, eventId, users, ids } = game;
  const state = () => users.Anne.registration(ids.Anne, 'viewerCan { wish } wishes { refusal }');
  expect(await state()).toEqual({ viewerCan: { wish: true }, wishes: { refusal: null } });
  await game.wish({ Anne: { choices: ['Orme'] } });
  expect(await owner.call('askForWishes', { eventId })).toBe(1);
  expect((await app.mails()).map(({ to }) => to)).toEqual([users.Bob.email]);

  await owner.call('updateCasting', { eventId, areWishesOpen: false });
  const { code, message } = await game.tryWish('Anne', { choices: [] });
  expect(code).toBe('INVALID_STATE');
  expect(await state()).toEqual({ viewerCan: { wish: false }, wishes: { refusal: message } });
  expect(await refusalOf(owner.tryCall('askForWishes', { eventId }))).toMatch(/Ouvrez d’abord/);
  expect((await game.tryWish('Anne', { choices: [] }, owner)).data.saveWishes).toMatchObject({ choices: [] });
});

test('a hidden character cannot be told from an unknown one, and stays chosen or refused', async () => {
  const game = await buildCasting(app, ['Anne'], ['Orme', 'Pie', 'Loup']);
  await game.wish({ Anne: { choices: ['Loup'], refusals: ['Pie'] } });
  for (const name of ['Pie', 'Loup']) await game.edit(name, { isPublic: false });
  for (const list of ['choices', 'refusals']) {
    const hidden = await game.tryWish('Anne', { [list]: ['Pie'] });
    expect(hidden.code).toBe('VALIDATION');
    expect(await game.tryWish('Anne', { [list]: [randomUUID()] })).toEqual(hidden);
  }
  expect((await game.tryWish('Anne', { choices: [], refusals: ['Orme'] })).data.saveWishes).toMatchObject({
    choices: [],
    refusals: [{ name: 'Orme' }],
  });
  const { players } = await game.casting('players { wishes { choices { name } refusals { name } } }');
  expect(players[0].wishes).toEqual({
    choices: [{ name: 'Loup' }],
    refusals: [{ name: 'Pie' }, { name: 'Orme' }],
  });
});

test('the themes on offer never come from the characters', async () => {
  const game = await buildCasting(app, ['Anne'], [{ name: 'Orme', contentTags: ['Parricide', 'Deuils'] }]);
  await game.owner.call('updateCasting', { eventId: game.eventId, themes: ['Deuil'] });
  const { wishes } = await game.users.Anne.registration(game.ids.Anne, 'wishes { offeredThemes }');
  expect(wishes.offeredThemes).toEqual(['Deuil']);
  expect((await game.casting('themes { name characterCount isOffered }')).themes).toEqual([
    { name: 'Deuil', characterCount: 1, isOffered: true },
    { name: 'Parricide', characterCount: 1, isOffered: false },
  ]);
});

test('repeats, contradictions and stale edits are refused, and the same wishes keep their version', async () => {
  const game = await buildCasting(app, ['Anne'], ['Orme', 'Pie']);
  const wishes = { choices: ['Orme'], friends: ['Éloi'], genders: ['MALE', 'FEMALE'] };
  await game.wish({ Anne: wishes });
  for (const [input, refusal] of [
    [{ choices: ['Pie', 'Orme', 'Pie'] }, /VALIDATION Le choix nº 3, « Pie », figure déjà/],
    [{ refusals: ['Orme'] }, /VALIDATION « Orme » figure à la fois/],
    [{ avoided: ['eloi'] }, /VALIDATION « eloi » figure à la fois/],
    [{ genders: ['OPEN'] }, /VALIDATION Pour accepter tous les genres/],
    [{ choices: ['Pie'], version: 0 }, /^CONFLICT/],
  ] as const)
    expect(await refusalOf(game.tryWish('Anne', input))).toMatch(refusal);
  expect((await game.tryWish('Anne', { ...wishes, version: 1 })).data.saveWishes.version).toBe(1);
});

test('a guardian wishes for their child, who gets no adult role', async () => {
  const game = await buildCasting(app, [], [{ name: 'Orme', isForAdults: true }, 'Pie']);
  const parent = await app.user();
  const childId = await buildChild(parent);
  game.ids.Léa = (await parent.call('register', { eventId: game.eventId, childId }, 'id')).id;
  expect((await game.tryWish('Léa', { choices: ['Orme'] }, parent)).errors).toBeUndefined();
  expect(await game.solve()).toMatchObject({
    cast: { Léa: 'Pie' },
    reasons: { Léa: 'Léa Perrin a moins de 18 ans, et « Orme » est un rôle adulte ou romantique.' },
  });
});

test('a name is matched to registrants, unless the team says whom it stands for', async () => {
  const game = await buildCasting(app, ['Anne', 'Éloi Riou', 'Yann Hamon', 'Yann Morvan'], []);
  const { owner, ids } = game;
  await game.wish({
    Anne: { friends: ['riou eloi', 'Yann', 'Le Grand'] },
    Éloi: { avoided: ['Yann'] },
  });
  const matches = async () =>
    (await game.casting('players { people { matches { name } } }')).players
      .flatMap(({ people }) => people)
      .map((person) => person.matches.map(({ name }) => name).join());
  const unlinked = ['Éloi Riou', '', '', 'Yann Hamon,Yann Morvan'];
  expect(await matches()).toEqual(unlinked);

  const link = (name, personId?) =>
    owner.tryCall('linkWishedPerson', { registrationId: ids.Anne, name, personId });
  await link('Le Grand', ids.Yann);
  expect(await matches()).toEqual(unlinked.with(2, 'Yann Hamon'));
  await game.leave('Yann');
  await game.users.Yann.call('register', { eventId: game.eventId }, 'id');
  expect((await matches())[2]).toBe('Yann Hamon');
  await link('Le Grand');
  expect((await matches())[2]).toBe('');
  expect(await refusalOf(link('Inconnu', ids.Yann))).toMatch(/ne figure plus/);
  expect(await refusalOf(link('Yann', ids.Anne))).toMatch(/une autre personne/);
});
