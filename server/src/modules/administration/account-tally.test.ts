import { onPostgresServer } from '../../../test/harness/storage.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();
let admin;
beforeAll(async () => {
  admin = await app.user({ role: 'ADMIN' });
});

const counted = async () => (await admin.call('adminOverview', {}, 'users')).users;

/** One in three has no address. */
const addUsers = (name: string) => `
  INSERT INTO users (id, email, first_name, last_name, status, created_at)
  SELECT gen_random_uuid(), CASE WHEN n % 3 > 0 THEN '${name}' || n || '@gn.fr' END, '${name}', n, 'ACTIVE', now()
  FROM generate_series(1, 9) n`;

test('the dashboard’s number of accounts follows whatever writes a user', async () => {
  const before = await counted();
  for (const [sql, added] of [
    [addUsers('ana'), 6],
    ["UPDATE users SET email = NULL WHERE last_name IN ('1', '2', '3')", 4],
    ["UPDATE users SET email = id || '@gn.fr' WHERE last_name IN ('3', '4')", 5],
    ["DELETE FROM users WHERE first_name = 'ana'", 0],
  ] as const) {
    await app.sql(sql);
    expect([sql, await counted()]).toEqual([sql, before + added]);
  }
  expect(await app.sql('SELECT FROM account_tally')).toHaveLength(1);
});

(onPostgresServer ? test : test.skip)('a sign-up does not wait for another, and both count', async () => {
  const before = await counted();
  await app.services.dataSource.transaction(async (unfinished) => {
    await unfinished.query(addUsers('bob'));
    await app.sql(`SET LOCAL lock_timeout = '1s'; ${addUsers('eve')}`);
    expect(await counted()).toBe(before + 6);
  });
  expect(await counted()).toBe(before + 12);
});
