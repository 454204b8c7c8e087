import { getNullableType, isListType } from 'graphql';
import { buildCastCharacter, buildEvent } from '../harness/builders.js';
import * as op from '../harness/operations.js';
import { interceptingSql } from '../harness/sql-spy.js';
import { useApp } from '../harness/test-app.js';
import { fieldsOf, nest, schema, targetOf, valuesAt } from './walk.js';

const isList = (field) => isListType(getNullableType(field.type));

/** For each type, a way from a page of events that reaches many of it: through a list where one exists. */
function pathsToManyOfEachType() {
  const paths = new Map([[schema.getType('Event'), ['items']]]);
  const follow = (accepts) => {
    for (const [type, path] of paths) {
      for (const field of fieldsOf(type).filter(accepts)) {
        if (targetOf(field) && !paths.has(targetOf(field))) paths.set(targetOf(field), [...path, field.name]);
      }
    }
  };
  follow(isList);
  follow(() => true);
  return [...paths];
}

const CASES = pathsToManyOfEachType().flatMap(([type, path]) =>
  fieldsOf(type).map((field) => [`${type.name}.${field.name}`, path, field]),
);

const app = useApp();
let admin;

/** `size` events, the first of which has `size` of everything. */
async function buildSeason(size) {
  const title = `Saison de ${size}.`;
  const { owner, eventId, registrations } = await buildEvent(app, {
    title,
    players: 2 * size,
    maxParticipants: size,
  });
  await admin.run(op.REGISTER, { eventId });
  for (let count = 1; count < size; count++)
    await admin.run(op.REGISTER, { eventId: (await buildEvent(app, { title })).eventId });
  for (const { id } of registrations.slice(0, size)) {
    const character = await buildCastCharacter(owner, eventId, id, { name: 'Orme', secrets: ['Un secret'] });
    const parts = [{ characterId: character.id, text: 'Un texte' }];
    await owner.run(op.CREATE_INTRIGUE, { eventId, input: { title: 'La dette', parts } });
    const sender = await app.user({ role: 'ADMIN' });
    await sender.run(op.SEND, {
      input: { eventId, recipientType: 'ORGANIZERS', subject: 'Objet', content: 'Texte' },
    });
  }
  await owner.run(op.PUBLISH, { eventId });
}

beforeAll(async () => {
  admin = await app.user({ role: 'ADMIN' });
  await buildSeason(2);
  await buildSeason(20);
});

async function measure(size, path, field) {
  const fullPath = [`events(filter: { search: "Saison de ${size}." })`, ...path];
  let statements = 0;
  const count = (sql) => {
    if (!sql.includes('pgboss')) statements += 1;
    return sql;
  };
  const query = nest(fullPath, targetOf(field) ? `${field.name} { __typename }` : field.name);
  const events = await interceptingSql(count, () => admin.run(query));
  return { statements, rows: valuesAt({ events }, fullPath).length };
}

test('every list of the schema is measured', () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => targetOf({ type }) && !type.name.startsWith('__'),
  );
  const lists = types.flatMap((type) =>
    fieldsOf(type)
      .filter(isList)
      .map(({ name }) => `${type.name}.${name}`),
  );
  expect(lists.filter((name) => !CASES.some(([measured]) => measured === name))).toEqual(['EventPage.items']);
});

test.each(CASES)('%s costs as many statements for 20 rows as for 2', async (_name, path, field) => {
  const small = await measure(2, path, field);
  const large = await measure(20, path, field);
  expect(small.rows).toBeGreaterThanOrEqual(2);
  expect(large.rows).toBe(10 * small.rows);
  expect(small.statements).toBeGreaterThan(0);
  expect(large.statements).toBe(small.statements);
});
