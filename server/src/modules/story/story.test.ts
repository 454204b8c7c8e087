import { buildCastCharacter, buildEvent } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

/** Two players, cast as Orme and La Pie, who share an intrigue. */
async function buildGame() {
  const game = await buildEvent(app, { maxParticipants: 2, players: 3 });
  const { owner, eventId, players, registrations } = game;
  const orme = await buildCastCharacter(owner, eventId, registrations[0].id, {
    name: 'Orme',
    secrets: ['Espion'],
  });
  const pie = await buildCastCharacter(owner, eventId, registrations[1].id, {
    name: 'La Pie',
    secrets: ['Voleuse'],
  });
  const intrigue = await owner.run(op.CREATE_INTRIGUE, {
    eventId,
    input: {
      title: 'La dette',
      characterIds: [orme.id, pie.id],
      parts: [{ characterId: orme.id, text: 'Elle vous doit tout.' }],
    },
  });
  const read = async (viewer, selection) => viewer.run(`{ event(id: "${eventId}") { ${selection} } }`);
  return {
    ...game,
    orme,
    pie,
    intrigue,
    read,
    publish: () => owner.run(op.PUBLISH, { eventId }),
    assign: (character, index) =>
      owner.attempt(op.ASSIGN, { characterId: character.id, registrationId: registrations[index]?.id }),
    sheetsOf: async (index) =>
      (await read(players[index], 'myRegistration { sheets { name secrets intrigueTexts } }')).myRegistration
        .sheets,
    statuses: async () =>
      (await read(owner, 'characters { assignments { sheetStatus } }')).characters.map(
        ({ assignments }) => assignments[0]?.sheetStatus,
      ),
  };
}

describe('sheets', () => {
  test('reach their players only once published, with a mail each', async () => {
    const game = await buildGame();
    expect([await game.sheetsOf(0), await game.statuses()]).toEqual([[], ['UNPUBLISHED', 'UNPUBLISHED']]);
    await game.publish();
    expect(await game.sheetsOf(0)).toEqual([
      { name: 'Orme', secrets: ['Espion'], intrigueTexts: ['Elle vous doit tout.'] },
    ]);
    expect(await game.sheetsOf(1)).toEqual([{ name: 'La Pie', secrets: ['Voleuse'], intrigueTexts: [] }]);
    const mails = await app.mails();
    expect(mails.map(({ to }) => to).sort()).toEqual(
      game.players
        .slice(0, 2)
        .map(({ email }) => email)
        .sort(),
    );
    expect(new URL(mails[0].link).pathname).toBe(`/events/${game.eventId}/sheet`);
  });

  test('stay frozen until published again, which mails only those that changed', async () => {
    const game = await buildGame();
    await Promise.all([game.publish(), game.publish()]);
    expect(await app.mails()).toHaveLength(2);
    await game.owner.run(op.UPDATE_CHARACTER, { id: game.orme.id, input: { secrets: ['Agent double'] } });
    expect([(await game.sheetsOf(0))[0].secrets, await game.statuses()]).toEqual([
      ['Espion'],
      ['OUTDATED', 'PUBLISHED'],
    ]);

    await game.publish();
    expect(await game.sheetsOf(0)).toMatchObject([{ secrets: ['Agent double'] }]);
    expect(await app.mails()).toMatchObject([
      { to: game.players[0].email, subject: expect.stringContaining('mise à jour') },
    ]);
  });

  test('leave with the role, and the next player inherits nothing', async () => {
    const game = await buildGame();
    await game.publish();
    await game.assign(game.orme, 0);
    expect(await game.sheetsOf(0)).toHaveLength(1);

    await game.assign(game.orme, 1);
    expect([await game.sheetsOf(0), await game.sheetsOf(1)]).toMatchObject([[], [{ name: 'La Pie' }]]);
    await game.assign(game.orme, 0);
    expect(await game.sheetsOf(0)).toEqual([]);
    await game.assign(game.pie, null);
    expect([await game.sheetsOf(1), await game.statuses()]).toEqual([[], ['UNPUBLISHED', undefined]]);
  });

  test('are lost on cancelling, which frees the character', async () => {
    const game = await buildGame();
    await game.publish();
    const cancel = 'mutation ($id: ID!) { cancelRegistration(id: $id) { sheets { id } } }';
    expect(await game.players[0].run(cancel, { id: game.registrations[0].id })).toEqual({ sheets: [] });
    expect(await game.statuses()).toEqual([undefined, 'PUBLISHED']);
  });
});

describe('casting', () => {
  test('agrees from the character and from the registration', async () => {
    const game = await buildGame();
    await game.assign(game.orme, 1);
    const event = await game.read(
      game.owner,
      'characters { assignments { registration { id } } } registrations { characters { name } }',
    );
    expect(event.characters.map(({ assignments }) => assignments)).toEqual(
      Array(2).fill([{ registration: { id: game.registrations[1].id } }]),
    );
    expect(event.registrations.map(({ characters }) => characters.map(({ name }) => name).sort())).toEqual([
      [],
      ['La Pie', 'Orme'],
      [],
    ]);
  });

  test('refuses someone who waits, and anything from another event', async () => {
    const [game, other] = [await buildGame(), await buildGame()];
    const { owner, eventId } = game;
    expect((await game.assign(game.orme, 2)).code).toBe('INVALID_STATE');
    expect(
      (
        await owner.attempt(op.ASSIGN, {
          characterId: game.orme.id,
          registrationId: other.registrations[0].id,
        })
      ).code,
    ).toBe('NOT_FOUND');
    for (const id of [other.orme.id, 'abc']) {
      const { fields } = await owner.attempt(op.CREATE_INTRIGUE, {
        eventId,
        input: { title: 'Vol', characterIds: [id] },
      });
      expect(Object.keys(fields)).toEqual(['characterIds']);
    }
    expect((await game.read(owner, 'intrigues { id }')).intrigues).toHaveLength(1);
  });
});

describe('writing', () => {
  test('refuses a stale edit and keeps the other one', async () => {
    const { owner, orme, intrigue, read } = await buildGame();
    for (const [operation, id, field] of [
      [op.UPDATE_CHARACTER, orme.id, 'name'],
      [op.UPDATE_INTRIGUE, intrigue.id, 'title'],
    ]) {
      await owner.run(operation, { id, input: { version: 1, [field]: 'Premier' } });
      expect((await owner.attempt(operation, { id, input: { version: 1, [field]: 'Second' } })).code).toBe(
        'CONFLICT',
      );
    }
    expect(await read(owner, 'characters { name secrets } intrigues { title parts { text } }')).toMatchObject(
      {
        characters: [{ name: 'Premier', secrets: ['Espion'] }, {}],
        intrigues: [{ title: 'Premier', parts: [{ text: 'Elle vous doit tout.' }, { text: null }] }],
      },
    );
  });

  test('keeps any text as typed, and names a blank secret', async () => {
    const { owner, eventId } = await buildEvent(app);
    const secrets = ['{"a",b}\\', 'NULL', "l'un\n« l’autre » :id $1 🎭"];
    expect(await owner.run(op.CREATE_CHARACTER, { eventId, input: { name: 'Orme', secrets } })).toMatchObject(
      { secrets, isPublic: false },
    );
    const { fields } = await owner.attempt(op.CREATE_CHARACTER, {
      eventId,
      input: { name: ' ', secrets: ['a', ''] },
    });
    expect(Object.keys(fields)).toEqual(['name', 'secrets.1']);
  });

  test('a deleted character or intrigue is gone from every view', async () => {
    const game = await buildGame();
    const { owner } = game;
    await game.publish();
    expect((await owner.run(op.DELETE_CHARACTER, { id: game.pie.id })).characters).toEqual([
      { id: game.orme.id },
    ]);
    expect(await game.sheetsOf(1)).toEqual([]);
    expect(
      await game.read(
        owner,
        'intrigues { parts { character { name } } } ultimateAIContent { enrichmentScore }',
      ),
    ).toEqual({
      intrigues: [{ parts: [{ character: { name: 'Orme' } }] }],
      ultimateAIContent: { enrichmentScore: 40 },
    });
    expect((await owner.attempt(op.UPDATE_CHARACTER, { id: game.pie.id, input: {} })).code).toBe('NOT_FOUND');

    await owner.run(op.DELETE_INTRIGUE, { id: game.intrigue.id });
    await game.publish();
    expect((await game.sheetsOf(0))[0].intrigueTexts).toEqual([]);
  });

  test('stops at 2,000 characters, naming the limit', async () => {
    const { owner, eventId } = await buildEvent(app);
    await app.sql(
      `INSERT INTO characters (id, event_id, position, name, secrets, is_public, created_at)
       SELECT gen_random_uuid(), $1, n, 'Garde', '{}', false, now() FROM generate_series(1, 1999) n`,
      [eventId],
    );
    const create = () => owner.attempt(op.CREATE_CHARACTER, { eventId, input: { name: 'Orme' } });
    expect((await create()).errors).toBeUndefined();
    expect(await create()).toMatchObject({
      code: 'LIMIT_REACHED',
      message: expect.stringMatching(/2\s000 personnages/),
    });
  });
});

test('only an admin who plays is flagged for spoilers', async () => {
  const game = await buildGame();
  const admin = await app.user({ role: 'ADMIN' });
  const flagged = async (viewer) =>
    (await game.read(viewer, 'secretsWouldSpoilViewer')).secretsWouldSpoilViewer;
  expect([await flagged(admin), await flagged(game.players[0])]).toEqual([false, false]);
  await admin.run(op.REGISTER, { eventId: game.eventId });
  expect(await flagged(admin)).toBe(true);
});
