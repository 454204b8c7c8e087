import { sheetOf } from '../../../test/harness/administration.js';
import { fillSite, idSql, LARGE } from '../../../test/harness/large-site.js';
import { interceptingSql } from '../../../test/harness/sql-spy.js';
import { onPostgresServer } from '../../../test/harness/storage.js';
import { useApp } from '../../../test/harness/test-app.js';

/** Far below the size of any large table, so that a scan of one cannot pass, with or without an index. */
const MOST_ROWS_READ = 1_000;
/** It fits in a few pages, which are rightly read whole for 20 people's roles. */
const SMALL_TABLE = 'role_grants';

function stepsOf(plan) {
  return [plan, ...(plan.Plans ?? []).flatMap(stepsOf)];
}

const rowsRead = (step) =>
  (step['Actual Rows'] +
    (step['Rows Removed by Filter'] ?? 0) +
    (step['Rows Removed by Index Recheck'] ?? 0)) *
  step['Actual Loops'];

(onPostgresServer ? describe : describe.skip)('with 50,000 users and 5,000 events', () => {
  const app = useApp();
  let admin, known;
  beforeAll(async () => {
    await fillSite((sql) => app.sql(sql), LARGE, '2027-03-10');
    admin = await app.user({ role: 'SUPERADMIN' });
    [known] = await app.sql(`
      SELECT users.id AS "userId", email, first_name || ' ' || last_name AS name, events.id AS "eventId", title,
             (SELECT substr(min(reason), 9) FROM audit_entries) AS reason
      FROM users JOIN events ON owner_id = users.id WHERE users.id = ${idSql('user', 1201)}`);
  });

  /** Runs a query, then explains each statement that it sent. Returns the steps that read too much. */
  async function explain(name, args, selection, skipped?: RegExp) {
    const sent = [];
    const record = (sql, values) => sent.push([sql, values]) && sql;
    const page = await interceptingSql(record, () => admin.call(name, args, selection));
    const heavy = [];
    for (const [sql, values] of sent.filter(([sql]) => !sql.includes('pgboss') && !skipped?.test(sql))) {
      const [
        {
          'QUERY PLAN': [{ Plan }],
        },
      ] = await app.sql(`EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) ${sql}`, values);
      for (const step of stepsOf(Plan).filter(
        (step) => (step['Relation Name'] ?? SMALL_TABLE) !== SMALL_TABLE && rowsRead(step) > MOST_ROWS_READ,
      ))
        heavy.push(`${step['Node Type']} on ${step['Relation Name']}: ${rowsRead(step)} rows`);
    }
    return { ...page, heavy };
  }

  const ITEMS = {
    managedUsers: 'id lastActiveAt grants { role } viewerCan { suspend }',
    moderatedEvents: 'id owner { displayName }',
    roleAssignments: 'id user { displayName } viewerCanRevoke',
    auditEntries: 'id summary actor { displayName }',
    mailDeliveries: 'id',
  };

  test.each([
    ['managedUsers', {}, LARGE.users + 1],
    ['managedUsers', { order: 'NAME' }, LARGE.users + 1],
    ['managedUsers', { order: 'LAST_ACTIVE' }, LARGE.users + 1],
    ['moderatedEvents', {}, LARGE.events - 25],
    ['roleAssignments', {}, 2 * (LARGE.events - 25) + 2_001],
    ['auditEntries', {}, LARGE.entries],
  ])('%s %j comes in pages that follow each other', async (name, args, total) => {
    const read = (paging) => admin.call(name, { ...args, ...paging }, 'total items { id }');
    const [both, second] = [await read({ limit: 40 }), await read({ page: 2 })];
    expect([both.items.length, second]).toEqual([40, { total, items: both.items.slice(20) }]);
    expect((await admin.tryCall(name, { limit: 101 })).code).toBe('VALIDATION');
  });

  test.each([
    ['managedUsers', {}],
    ['managedUsers', { order: 'NAME' }],
    ['moderatedEvents', {}],
    ['auditEntries', {}],
  ])('the first page of %s %j is read from an index, its total apart', async (name, args) => {
    expect((await explain(name, args, `items { ${ITEMS[name]} }`, /^SELECT COUNT/)).heavy).toEqual([]);
  });

  test('each search and selective filter finds its rows through indexes', async () => {
    const { userId, email, name, eventId, title, reason } = known;
    const week = { from: '2026-06-01', to: '2026-06-07' };
    const filters = {
      managedUsers: [
        ...[name, email, 'pseudo12345'].map((search) => ({ search })),
        { status: 'SUSPENDED' },
        { kind: 'CHILD' },
        { role: 'ADMIN' },
        { createdFrom: week.from, createdTo: week.to },
        { activeSince: '2027-03-08' },
      ],
      moderatedEvents: [
        { search: title },
        { state: 'HIDDEN' },
        { state: 'DELETED' },
        { status: 'CANCELLED' },
        { status: 'ONGOING' },
        { visibility: 'PRIVATE' },
        { ownerId: userId },
        week,
      ],
      roleAssignments: [{ userId }, { search: name }, { context: 'TEMPORARY' }],
      auditEntries: [
        { actorId: userId },
        { userId },
        { personId: userId },
        { eventId },
        { action: 'account.suspended' },
        { category: 'ACCOUNTS' },
        { search: reason },
        week,
      ],
    };
    const reads = [
      ...Object.entries(filters).flatMap(([list, ones]) => ones.map((filter) => [list, { filter }])),
      ['mailDeliveries', { userId }],
      ['mailDeliveries', { address: email }],
    ];
    const faults = [];
    for (const [list, args] of reads) {
      const { total, heavy } = await explain(list, args, `total items { ${ITEMS[list]} }`);
      if (total === 0 || heavy.length > 0)
        faults.push(`${list} ${JSON.stringify(args)}, ${total} found: ${heavy}`);
    }
    expect(faults).toEqual([]);
  });

  test('the upcoming events and their total are read without the past ones', async () => {
    const { total, heavy } = await explain('events', {}, 'total items { id }');
    expect([total > 400, heavy]).toEqual([true, []]);
  });

  test('a prepared search is still planned for its word', async () => {
    const [plans] = await app.services.dataSource.transaction(async (db) => {
      await db.query(
        'PREPARE search AS SELECT count(*) FROM events WHERE search_text LIKE search_pattern($1)',
      );
      await db.query("EXECUTE search ('château');".repeat(8));
      return db.query("SELECT custom_plans::int FROM pg_prepared_statements WHERE name = 'search'");
    });
    expect(plans).toEqual({ custom_plans: 8 });
  });

  test('the tags are found without reading each event', async () => {
    await app.sql("UPDATE events SET tags = ARRAY['thème ' || left(id::text, 1)]");
    await app.sql('VACUUM ANALYZE events, event_tags');
    const { heavy, ...tags } = await explain('eventTags', {}, '');
    expect([Object.keys(tags).length, heavy]).toEqual([16, []]);
  });

  test('an export of several batches is whole and in order, in both formats', async () => {
    const args = { filter: { createdFrom: '2027-01-15' }, order: 'NAME' };
    const { total, items } = await admin.call('managedUsers', { ...args, page: 60 }, 'total items { id }');
    expect(total).toBeGreaterThan(2_400);
    for (const format of ['XLSX', 'CSV']) {
      const ids = (await sheetOf(admin, 'usersFile', { ...args, format }))
        .slice(1)
        .map((cells) => cells.at(-1));
      expect([ids.length, new Set(ids).size]).toEqual([total, total]);
      expect(ids.slice(1_180, 1_200)).toEqual(items.map(({ id }) => id));
    }
  });
});
