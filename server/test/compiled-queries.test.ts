import { compiled, RUNS_BEFORE_COMPILING } from '../src/app/graphql/execute-operation.js';
import { buildCastCharacter, buildEvent } from './harness/builders.js';
import { interceptingSql } from './harness/sql-spy.js';
import { useApp } from './harness/test-app.js';

const app = useApp({ LOG_LEVEL: 'silent' });
let game;
beforeAll(async () => {
  game = await buildEvent(app, { players: 2 });
  for (const [rank, { id }] of game.registrations.entries())
    await buildCastCharacter(game.owner, game.eventId, id, {
      name: 'Orme',
      secrets: ['Un secret'],
      isPublic: rank === 0,
    });
});

describe('a query that comes often enough to be compiled', () => {
  let copies = 0;
  /** A new name each time, so that it starts uncompiled. */
  const freshQuery = () => `query Copy${(copies += 1)}($id: ID!, $limit: Int!) {
    events(limit: $limit) { total }
    event(id: $id) {
      title eventDate status
      registrations { status createdAt user { displayName email } }
      characters { ...Secrets intrigues { title } }
    }
  } fragment Secrets on Character { name secrets }`;

  async function compiledQuery() {
    const query = freshQuery();
    for (let run = 0; run < RUNS_BEFORE_COMPILING; run++)
      await game.owner.run(query, { id: game.eventId, limit: 1 });
    expect([...compiled.keys()].at(-1).name.value).toBe(`Copy${copies}`);
    return query;
  }

  const answerOf = async (client, query, variables) => {
    const {
      status,
      data,
      errors = [],
    } = await client.attempt(query, { id: game.eventId, limit: 1, ...variables });
    const refusals = errors.map(({ path, message, extensions }) => `${path} ${extensions.code} ${message}`);
    return { status, data, refusals: refusals.sort() };
  };

  test('gives each viewer their own answer and refusals, whoever warmed it', async () => {
    const query = await compiledQuery();
    const player = await app.user();
    await player.call('register', { eventId: game.eventId });
    const answers = [];
    for (const client of [game.owner, player, await app.user({ role: 'ORGANIZER' }), app.guest]) {
      answers.push(await answerOf(client, query));
      expect(answers.at(-1)).toEqual(await answerOf(client, freshQuery()));
    }
    expect(answers.map((answer) => JSON.stringify(answer).includes('Un secret'))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(answers.map(({ refusals }) => refusals.length > 0)).toEqual([false, true, true, true]);
  });

  test.each([{ limit: 'deux' }, { limit: 101 }, { id: null }])(
    'refuses %j in the same words',
    async (variables) => {
      const answer = await answerOf(game.owner, await compiledQuery(), variables);
      expect(answer.refusals).toHaveLength(1);
      expect(answer).toEqual(await answerOf(game.owner, freshQuery(), variables));
    },
  );

  test('masks an unexpected error', async () => {
    const query = await compiledQuery();
    const breakCharacters = (sql) => sql.replace('FROM "characters"', 'FROM "nowhere"');
    const { refusals } = await interceptingSql(breakCharacters, () => answerOf(game.owner, query));
    expect(refusals).toEqual([
      'event,characters INTERNAL_SERVER_ERROR Une erreur inattendue s’est produite.',
    ]);
  });
});

test.each([
  ['a string', 'query Odd { event(id: "${1}`") { id } }'],
  ['a default value', 'query Odd($limit: Int! = 1) { events(limit: $limit) { total } }'],
  ['a directive', 'query Odd { events @skip(if: false) { total } }'],
  ['a reserved name', 'query Odd { constructor: events { total } }'],
  ['an input object', 'query Odd($filter: EventFilter) { events(filter: $filter) { total } }'],
])('a query with %s is never compiled', async (_what, query) => {
  for (let run = 0; run <= RUNS_BEFORE_COMPILING; run++) await app.guest.run(query);
  expect([...compiled.keys()].map(({ name }) => name?.value)).not.toContain('Odd');
});
