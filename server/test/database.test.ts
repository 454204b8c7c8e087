import { pendingMigrations } from '../src/adapters/database/migrate.js';
import { deliverMailJob } from '../src/modules/mail/deliver-mail.js';
import { buildCastCharacter, buildEvent } from './harness/builders.js';
import { PUBLISH } from './harness/operations.js';
import { useApp } from './harness/test-app.js';

const app = useApp();

test('each entity column exists in the migrated tables, with its type and nullability', async () => {
  const actual = await app.sql(`
    SELECT attrelid::regclass || '.' || attname || ' ' || format_type(atttypid, NULL) || ' ' || (NOT attnotnull) AS line
    FROM pg_attribute WHERE attnum > 0`);
  const { driver, entityMetadatas } = app.services.dataSource;
  const declared = entityMetadatas.flatMap(({ tableName, columns }) =>
    columns.map(
      (column) =>
        `${tableName}.${column.databaseName} ${driver.normalizeType(column)}${column.isArray ? '[]' : ''} ${column.isNullable}`,
    ),
  );
  expect(declared.length).toBeGreaterThan(100);
  expect(declared.filter((line) => !actual.some((row) => row.line === line))).toEqual([]);
});

test('a database from a later release is refused', async () => {
  await app.insert('migrations', { timestamp: 9e12, name: 'FromTheFuture9000000000000' });
  await expect(pendingMigrations(app.services.dataSource)).rejects.toThrow('version plus récente');
});

describe('a transaction', () => {
  test('refuses a second connection instead of waiting for it', async () => {
    const ctx = app.context();
    await expect(ctx.transaction(() => ctx.db.query('SELECT 1'))).rejects.toThrow('second connection');
    await expect(ctx.transaction(() => ctx.transaction(async () => 1))).rejects.toThrow('second connection');
    await expect(ctx.transaction((tx) => tx.transaction())).rejects.toThrow('second connection');
    expect(await ctx.db.query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
  });

  test('takes its jobs with it when it rolls back', async () => {
    const enqueue = (tx) => deliverMailJob.enqueue(tx, [{ mailId: 'x' }]);
    await expect(
      app.context().transaction((tx) => enqueue(tx).then(() => Promise.reject(new Error('no')))),
    ).rejects.toThrow('no');
    expect(await app.sql('SELECT id FROM pgboss.job')).toHaveLength(0);
    await app.context().transaction(enqueue);
    expect(await app.sql('SELECT id FROM pgboss.job')).toHaveLength(1);
  });

  test('turns a lock timeout into "try again"', async () => {
    const timeOut = 'DO $$ BEGIN RAISE lock_not_available; END $$';
    await expect(app.context().transaction((tx) => tx.db.query(timeOut))).rejects.toMatchObject({
      extensions: { code: 'TRY_AGAIN' },
    });
  });
});

test('constraints hold the invariants against any writer', async () => {
  const { owner, eventId, players, registrations } = await buildEvent(app, {
    maxParticipants: 1,
    players: 2,
  });
  const other = await buildEvent(app, { players: 1 });
  await buildCastCharacter(owner, eventId, registrations[0].id, { name: 'Orme' });
  await owner.run(PUBLISH, { eventId });
  const changeWaiter = (change) =>
    app.sql(`UPDATE registrations SET ${change} WHERE id = $1`, [registrations[1].id]);

  await expect(changeWaiter("status = 'CONFIRMED'")).rejects.toThrow('seats_within_limit');
  await expect(changeWaiter(`user_id = '${players[0].id}'`)).rejects.toThrow('one_live_registration');
  await expect(app.sql("UPDATE sheets SET name = 'Autre'")).rejects.toThrow('immutable');
  await expect(
    app.sql('UPDATE assignments SET registration_id = $1', [other.registrations[0].id]),
  ).rejects.toThrow('foreign key');
});
