import { buildTier } from '../../../../test/harness/builders.js';
import { buildCasting, refusalOf } from '../../../../test/harness/casting.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

test('each limit keeps a player from their first choice, and says so', async () => {
  const game = await buildCasting(
    app,
    ['Anne'],
    [{ name: 'Orme', gender: 'MALE', contentTags: ['Violences conjugales'] }, 'Pie'],
  );
  await game.faction('Garde', ['Orme']);
  const free = { choices: ['Orme'], refusals: [], themes: [], genders: [] };
  for (const [limit, reason] of [
    [{ refusals: ['Garde'] }, 'Anne Perrin a refusé « Orme », ou l’une de ses factions.'],
    [{ themes: ['violence'] }, 'Anne Perrin refuse un thème que porte « Orme » : Violences conjugales.'],
    [{ genders: ['FEMALE'] }, 'Anne Perrin ne joue pas de rôle masculin, comme « Orme ».'],
  ] as const) {
    await game.wish({ Anne: { ...free, ...limit } });
    expect(await game.solve()).toMatchObject({ cast: { Anne: 'Pie' }, reasons: { Anne: reason } });
  }
  await game.wish({ Anne: { ...free, choices: ['Garde'] } });
  expect(await game.solve()).toMatchObject({ cast: { Anne: 'Orme' }, score: { cost: 1 } });
  await game.rule('Anne', { bannedIds: [game.ids.Orme] });
  expect((await game.solve()).reasons.Anne).toBe('L’équipe a interdit « Orme » à Anne Perrin.');
});

test('a tier’s name decides between PJ and PNJ, until the team does', async () => {
  const game = await buildCasting(app, [], ['Orme', { name: 'Garde', kind: 'NON_PLAYER' }]);
  const [pj, pnj] = [await buildTier(game, { name: 'Joueur' }), await buildTier(game, { name: 'Tarif PNJ' })];
  await game.join('Anne', { tierId: pj });
  await game.join('Bob', { tierId: pnj });
  await game.wish({ Anne: { choices: ['Garde'] }, Bob: { choices: ['Orme'] } });
  expect((await game.solve()).cast).toEqual({ Anne: 'Orme', Bob: 'Garde' });
  await game.owner.call('setTierPlays', { tierId: pnj, plays: 'PLAYER' });
  await game.rule('Anne', { plays: 'ANY' });
  expect((await game.solve()).cast).toEqual({ Anne: 'Garde', Bob: 'Orme' });
});

test('age counts on the day of the event, against adult, tagged and romantic roles', async () => {
  const game = await buildCasting(
    app,
    ['Anne', 'Bob', 'Cléo'],
    [{ name: 'Orme', isForAdults: true }, { name: 'Pie', contentTags: ['Séduction'] }, 'Loup', 'Biche'],
  );
  await game.tie('Loup', 'Biche', 'ROMANTIC');
  for (const [name, birthDate] of [
    ['Anne', '2009-04-30'],
    ['Bob', '2009-04-29'],
  ])
    await game.users[name].call('updateProfile', { input: { birthDate } });
  expect(await game.casting('players { isMinor }')).toEqual({
    players: [{ isMinor: true }, { isMinor: false }, { isMinor: null }],
  });
  expect(await game.solve()).toMatchObject({
    score: { leftOut: 1, withoutChoices: 2 },
    reasons: { Anne: 'Aucun personnage ne lui est permis. 4 personnages écartés par l’âge.' },
  });
});

test('one side’s wish parts two people or brings them together, and a weight settles a contest', async () => {
  const game = await buildCasting(app, ['Anne', 'Bob'], ['Orme', 'Pie', 'Loup']);
  await game.tie('Orme', 'Pie');
  await game.faction('Meute', ['Orme', 'Loup']);
  await game.wish({ Anne: { choices: ['Orme'], friends: ['Bob'] }, Bob: { choices: ['Pie', 'Loup'] } });
  expect((await game.solve()).score).toMatchObject({ cost: 2, friendPairs: 1, friendsApart: 0 });
  await game.wish({ Bob: { avoided: ['Anne'] } });
  expect(await game.solve()).toMatchObject({
    cast: { Anne: 'Orme', Bob: 'Loup' },
    score: { friendPairs: 0 },
    reasons: { Bob: expect.stringContaining('Anne Perrin et Bob Perrin doivent s’éviter') },
  });

  const same = { choices: ['Orme', 'Pie'], friends: [], avoided: [] };
  await game.wish({ Anne: same, Bob: same });
  await game.rule('Bob', { weight: 3 });
  expect(await game.solve()).toMatchObject({
    score: { cost: 5, ranks: [1, 2].map((rank) => ({ rank, count: 1 })) },
    reasons: {
      Anne: '« Orme » revient à Bob Perrin, dont c’est le 1er choix. Un échange augmenterait le coût de 2. Bob Perrin aurait « Pie », son 2e choix.',
      Bob: '',
    },
  });
});

test('those set aside keep their characters, and are still avoided', async () => {
  const game = await buildCasting(app, ['Anne', 'Bob', 'Cléo'], ['Orme', 'Pie', 'Loup', 'Biche', 'Cerf']);
  await game.tie('Orme', 'Biche');
  await game.assign('Orme', 'Bob');
  await game.assign('Pie', 'Bob');
  await game.assign('Loup', 'Cléo');
  await game.rule('Cléo', { plays: 'NONE' });
  await game.wish({ Anne: { choices: ['Loup', 'Biche'], avoided: ['Bob'] } });
  const proposal = await game.solve();
  expect(proposal.cast).toEqual({ Anne: 'Cerf' });
  await game.act('applyCast', proposal);
  const { roles } = await game.casting('roles { isSetAside player { name } }');
  expect(roles.map(({ isSetAside, player }) => `${isSetAside} ${player?.name}`)).toEqual([
    ...['true Bob Perrin', 'true Bob Perrin', 'true Cléo Perrin'],
    ...['false undefined', 'false Anne Perrin'],
  ]);
  await game.rule('Anne', { pinnedId: game.ids.Loup });
  expect(await refusalOf(game.owner.tryCall('proposeCast', { eventId: game.eventId }))).toMatch(
    /« Loup » reste à une personne hors de la distribution/,
  );
});

test('a shared PNJ is set aside with its players, and sharing one forbids undoing the cast that gave it', async () => {
  const guard = { name: 'Garde', kind: 'NON_PLAYER' };
  const game = await buildCasting(app, ['Anne', 'Bob', 'Cléo'], [guard, 'Pie']);
  const { owner, ids } = game;
  const share = (name) =>
    owner.call('assignCharacter', { characterId: ids.Garde, registrationId: ids[name], keepOthers: true });
  const playerCounts = async () =>
    (await owner.event(game.eventId, 'characters { assignments { id } }')).characters.map(
      ({ assignments }) => assignments.length,
    );
  await game.rule('Bob', { plays: 'NON_PLAYER' });
  await game.rule('Cléo', { plays: 'NONE' });
  const first = await game.solve();
  expect(first.cast).toEqual({ Anne: 'Pie', Bob: 'Garde' });
  await game.act('applyCast', first);
  await share('Cléo');
  expect(await refusalOf(owner.tryCall('undoCast', { id: first.id }))).toContain('Bob Perrin a quitté');

  await game.rule('Cléo', { plays: 'NON_PLAYER' });
  await owner.call('assignCharacter', { characterId: ids.Pie });
  const second = await game.solve();
  expect(second.cast).toEqual({ Anne: 'Pie' });
  expect((await game.casting('roles { isSetAside }')).roles).toEqual([
    { isSetAside: true },
    { isSetAside: false },
  ]);
  await game.act('applyCast', second);
  expect(await playerCounts()).toEqual([2, 1]);
  await game.act('undoCast', second);
  expect(await playerCounts()).toEqual([2, 0]);
});

test('a partial cast names who is left out, what is left empty, and the rules at fault', async () => {
  const game = await buildCasting(
    app,
    ['Anne', 'Bob'],
    [{ name: 'Orme', gender: 'MALE', isRequired: true }, 'Pie'],
  );
  await game.wish({ Anne: { choices: ['Pie'], genders: ['FEMALE'] }, Bob: { refusals: ['Orme'] } });
  expect(await game.solve()).toMatchObject({
    proof: 'OPTIMAL',
    cast: { Anne: 'Pie', Bob: null },
    score: { cost: 20_001, leftOut: 1, requiredEmpty: 1 },
    reasons: { Bob: 'Le seul personnage qui lui est permis est pris. 1 personnage écarté par un refus.' },
    vacancies: [
      {
        character: { name: 'Orme' },
        reasons: [
          'Personne ne peut le jouer.',
          '1 joueur écarté par un refus.',
          '1 joueur écarté par le genre.',
        ],
      },
    ],
  });
});

test('a pin is obeyed, but never against a player’s limit', async () => {
  const game = await buildCasting(app, ['Anne', 'Bob'], ['Orme', 'Pie']);
  const { owner, ids } = game;
  await game.wish({ Anne: { choices: ['Orme'] } });
  await game.rule('Anne', { pinnedId: ids.Orme });
  await game.rule('Bob', { pinnedId: ids.Orme });
  expect(await game.solve()).toMatchObject({
    cast: { Anne: 'Pie', Bob: 'Orme' },
    reasons: { Anne: 'L’équipe a épinglé Bob Perrin sur « Orme ».' },
  });
  const ban = { registrationId: ids.Bob, input: { bannedIds: [ids.Orme] } };
  expect(await refusalOf(owner.tryCall('updatePlayerRules', ban))).toMatch(/à la fois épinglé et interdit/);
  await game.wish({ Bob: { refusals: ['Orme'] } });
  expect(await refusalOf(owner.tryCall('proposeCast', { eventId: game.eventId }))).toMatch(
    /INVALID_STATE Une épingle enfreint une règle.*Bob Perrin a refusé « Orme »/,
  );
});

test('a first choice that stays free is explained by what taking it would undo', async () => {
  const game = await buildCasting(app, ['Anne', 'Bob'], ['Orme', 'Pie', 'Loup']);
  await game.tie('Pie', 'Loup');
  await game.wish({ Anne: { choices: ['Orme', 'Pie'], friends: ['Bob'] }, Bob: { choices: ['Loup'] } });
  expect((await game.solve()).reasons.Anne).toBe(
    '« Orme » est libre. Le lui donner augmenterait le coût de 2. Anne Perrin ne jouerait plus avec Bob Perrin.',
  );
  await game.edit('Pie', { isRequired: true });
  expect((await game.solve()).reasons.Anne).toMatch(/« Pie », qui est indispensable, resterait sans joueur/);
  expect((await game.read(await game.start({ kind: 'BY_HAND' }))).vacancies).toContainEqual({
    character: { name: 'Pie' },
    reasons: ['2 joueurs sans personnage peuvent le jouer.'],
  });
});
