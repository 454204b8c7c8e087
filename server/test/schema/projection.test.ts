import { isNonNullType } from 'graphql';
import { interceptingSql } from '../harness/sql-spy.js';
import { useApp } from '../harness/test-app.js';
import { buildSeason } from './season.js';
import { fieldsOf, nest, schema, targetOf, valuesAt } from './walk.js';

const app = useApp();
let season;
beforeAll(async () => {
  season = await buildSeason(app, 2);
  await app.sql('UPDATE characters SET writer_id = $1, is_public = position % 2 = 0', [season.owner.id]);
  await app.sql(
    'UPDATE users SET contact_email = email, email = NULL WHERE id = (SELECT user_id FROM registrations WHERE id = $1)',
    [season.registrationId],
  );
});

async function sqlOf(work) {
  const statements = [];
  await interceptingSql((sql) => (statements.push(sql), sql), work);
  return statements.join('\n');
}

describe.each([
  ['Character', ['characters'], 'masterNotes', 'master_notes'],
  ['Intrigue', ['characters', 'intrigues'], 'resolution', 'resolution'],
  ['Registration', ['registrations'], 'lotteryRank', 'lottery_rank'],
  ['User', ['registrations', 'user'], 'version', 'password_hash'],
])('a list of %s', (typeName, steps, unprojected, column) => {
  const path = () => [`event(id: "${season.eventId}")`, ...steps];
  const ask = (selection) => season.viewer.attempt(nest(path(), selection));

  test('leaves in the database what is not asked for', async () => {
    expect(await sqlOf(() => ask('id'))).not.toContain(column);
    expect(await sqlOf(() => ask(`...on ${typeName} { ${unprojected} }`))).toContain(column);
  });

  test('gives each field the value that a whole row gives it', async () => {
    const isCallable = ({ args }) =>
      args.every((arg) => !isNonNullType(arg.type) || arg.defaultValue !== undefined);
    for (const field of fieldsOf(schema.getType(typeName)).filter(isCallable)) {
      const target = targetOf(field);
      const selection = `${field.name} ${target ? `{ ${target.getFields().id ? 'id' : '__typename'} }` : ''}`;
      const [alone, whole] = [await ask(selection), await ask(`${selection} extra: ${unprojected}`)].map(
        ({ data }) => valuesAt(data, path()).map((row) => [field.name, row[field.name]]),
      );
      expect(alone).toEqual(whole);
    }
    expect(valuesAt((await ask('id')).data, path()).length).toBeGreaterThan(1);
  });
});
