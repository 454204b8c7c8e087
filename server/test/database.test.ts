import { pendingMigrations } from '../src/adapters/database/migrate.js';
import { Context } from '../src/kernel/context.js';
import { together } from '../src/kernel/together.js';
import { migrations } from '../src/migrations/index.js';
import { deliverMailJob } from '../src/modules/mail/deliver-mail.js';
import { buildWrittenGame } from './harness/archive.js';
import { buildCastCharacter, buildEvent, buildTier } from './harness/builders.js';
import { buildPayingEvent, enter, join } from './harness/offline-payments.js';
import { PUBLISH, REGISTER } from './harness/operations.js';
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

/** `work` gets a database that has had only `count` migrations, and a way to run the others. */
async function inFormerDatabase(count, work) {
  const runner = app.services.dataSource.createQueryRunner();
  const run = async (list) => {
    for (const Migration of list) await new Migration().up(runner);
  };
  await runner.startTransaction();
  try {
    await runner.query('CREATE SCHEMA former; SET LOCAL search_path = former, public');
    await run(migrations.slice(0, count));
    await work(runner, () => run(migrations.slice(count)));
  } finally {
    await runner.rollbackTransaction();
    await runner.release();
  }
}

/** Only the columns of that time are copied, in one statement since foreign keys are checked at its end. */
async function copyToFormer(runner, tables) {
  const shapes = await runner.query(
    `SELECT table_name AS name, string_agg(quote_ident(column_name), ',') AS columns FROM information_schema.columns
     WHERE table_schema = 'former' AND is_generated = 'NEVER' AND table_name::text = ANY($1) GROUP BY 1`,
    [tables],
  );
  const copies = shapes.map(
    ({ name, columns }) =>
      `copy_${name} AS (INSERT INTO former.${name} (${columns}) OVERRIDING SYSTEM VALUE SELECT ${columns} FROM public.${name})`,
  );
  await runner.query(`WITH ${copies} SELECT; SET CONSTRAINTS ALL IMMEDIATE`);
}

test('seats that were taken before the ledger existed are charged by its migration', () =>
  inFormerDatabase(4, async (runner, migrate) => {
    await runner.query(`
      INSERT INTO users (id, first_name, last_name, status, created_at)
        SELECT gen_random_uuid(), n, 'Perrin', 'ACTIVE', now() FROM generate_series(1, 4) n;
      INSERT INTO events (id, owner_id, creator_id, title, time_zone, duration_hours, status, visibility, price_cents, max_participants, created_at)
        SELECT id, id, id, 'Jeu', 'UTC', 4, 'PLANNED', 'PUBLIC', 0, 0, now() FROM users LIMIT 1;
      INSERT INTO tiers (id, event_id, is_default) SELECT id, id, TRUE FROM events;
      INSERT INTO registrations (id, event_id, user_id, tier_id, status, queue_position, price_cents, created_at, cancelled_at, is_late_cancellation)
        SELECT users.id, events.id, users.id, events.id, state, n, n * 100, now(), CASE WHEN n > 2 THEN now() END, n = 4
        FROM events, users, unnest(ARRAY['CONFIRMED', 'WAITING_LIST', 'CANCELLED', 'CANCELLED']) WITH ORDINALITY AS given (state, n)
        WHERE first_name = n::text`);
    await migrate();
    expect(await runner.query('SELECT amount_cents AS cents FROM ledger_lines ORDER BY 1')).toEqual([
      { cents: 100 },
      { cents: 400 },
    ]);
  }));

test('a story from before the assistant is whole after its migration, and marked as written by hand', async () => {
  const { eventId } = await buildWrittenGame(app);
  await app.discardMails();
  const written = [
    'universes',
    'characters',
    'factions',
    'relationships',
    'intrigues',
    'story_entries',
    'game_phases',
    'message_templates',
    'reminders',
  ];
  const tables = [...written, 'memberships', 'intrigue_parts', 'appearances', 'files', 'story_files'];
  await inFormerDatabase(7, async (runner, migrate) => {
    await copyToFormer(runner, ['users', 'events', ...tables]);
    await migrate();
    for (const table of tables) {
      const rowsIn = (schema) =>
        runner.query(`SELECT to_jsonb(t) AS row FROM ${schema}.${table} t WHERE event_id = $1 ORDER BY 1`, [
          eventId,
        ]);
      const rows = await rowsIn('former');
      expect(rows).toEqual(await rowsIn('public'));
      expect([table, rows[0].row.is_generated]).toEqual([table, written.includes(table) ? false : undefined]);
    }
  });
});

test('messages from before campaigns open whole, their queued mail leaves, and no welcome starts by itself', async () => {
  const { owner, eventId, players } = await buildEvent(app, { players: 2 });
  const [reader, waiter] = players;
  const welcome = { type: 'WELCOME', title: 'Bienvenue', content: 'Bonjour' };
  await owner.call('createMessageTemplate', { eventId, input: welcome });
  const sentAt = '2027-03-01T10:00:00.000Z';
  const migrated = {};
  await inFormerDatabase(8, async (runner, migrate) => {
    await copyToFormer(runner, ['users', 'events', 'files', 'message_templates']);
    // The message takes the id of its event, and each mail that of its recipient.
    await runner.query(`
      INSERT INTO communications VALUES
        ('${eventId}', '${eventId}', '${owner.id}', 'PARTICIPANTS', 'Accès', 'Par *là*, {{nom}}.', FALSE, 2, '${sentAt}');
      INSERT INTO mails (id, user_id, to_name, to_address, subject, body, status, created_at) VALUES
        ('${reader.id}', '${reader.id}', 'Maud', '${reader.email}', 'Accès', NULL, 'SENT', '${sentAt}'),
        ('${waiter.id}', '${waiter.id}', 'Maud', '${waiter.email}', 'Accès', '{"paragraphs": ["Par là."]}', 'QUEUED', '${sentAt}');
      INSERT INTO communication_recipients
        SELECT '${eventId}', id, id, CASE WHEN status = 'SENT' THEN created_at END FROM mails`);
    await migrate();
    for (const table of ['communications', 'mails', 'communication_recipients', 'communication_settings'])
      migrated[table] = JSON.stringify(await runner.query(`SELECT * FROM former.${table}`));
  });
  // The server sees its own schema alone, so it is handed the rows as the migration left them.
  for (const [table, rows] of Object.entries(migrated))
    await app.sql(`INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1)`, [rows]);
  await app.context().transaction((tx) => deliverMailJob.enqueue(tx, [{ mailId: waiter.id }]));

  const written = { subject: 'Accès', content: 'Par *là*, {{nom}}.', format: 'TEXT' };
  for (const player of players)
    expect(
      await player.call('announcements', {}, 'items { subject content format createdAt isRead }'),
    ).toEqual({
      items: [{ ...written, createdAt: sentAt, isRead: player === reader }],
    });
  const history =
    'items { subject content format sentAt tally { recipients read mail { queued accepted } } }';
  expect(await owner.call('communications', { eventId }, history)).toEqual({
    items: [{ ...written, sentAt, tally: { recipients: 2, read: 1, mail: { queued: 1, accepted: 1 } } }],
  });
  const record = { communicationId: eventId, filter: 'UNREAD' };
  expect(await owner.call('deliveries', record, 'items { mail { status } sms { status } }')).toEqual({
    items: [{ mail: { status: 'QUEUED' }, sms: null }],
  });
  expect(await app.mails()).toMatchObject([{ to: waiter.email, text: 'Par là.\n' }]);

  const isNewcomerWelcomed = async () => {
    await (await app.user()).run(REGISTER, { eventId });
    return (await app.mails()).some(({ subject }) => subject === welcome.title);
  };
  expect(await isNewcomerWelcomed()).toBe(false);
  await owner.call('updateCommunicationSettings', { eventId, input: { welcomeMessages: true } });
  expect(await isNewcomerWelcomed()).toBe(true);
  await app.discardMails();
});

test('a site from before the administration keeps its rights, its journal and its inbox', async () => {
  const user = await app.user();
  await app.apiToken(user, { last_used_at: '2027-03-11T00:00:00Z' });
  await buildEvent(app);
  await inFormerDatabase(9, async (runner, migrate) => {
    await copyToFormer(runner, ['users', 'files', 'events', 'sessions', 'api_tokens', 'audit_entries']);
    await runner.query(`
      DELETE FROM role_permissions WHERE permission = 'communications.send';
      INSERT INTO contact_messages (id, email, message, created_at) VALUES ('${user.id}', 'zoe@example.org', 'Bonjour', now())`);
    await migrate();
    const read = async (select) => (await runner.query(`SELECT ARRAY(${select}) AS list`))[0].list;
    expect(await read(`SELECT last_active_at FROM user_activity WHERE user_id = '${user.id}'`)).toEqual([
      new Date('2027-03-11T00:00:00Z'),
    ]);
    expect(await read('SELECT status FROM contact_messages')).toEqual(['OPEN']);
    expect(
      await read("SELECT key FROM permissions WHERE is_active AND is_built_in AND category <> ''"),
    ).toHaveLength(12);
    expect(
      await read(
        "SELECT key FROM permissions EXCEPT SELECT permission FROM role_permissions WHERE role = 'ADMIN'",
      ),
    ).toEqual(['communications.send']);
    for (const table of ['events', 'audit_entries']) {
      const rowsIn = (schema) => read(`SELECT to_jsonb(t) FROM ${schema}.${table} t ORDER BY id`);
      expect(await rowsIn('former')).toEqual(await rowsIn('public'));
    }
    await expect(runner.query('DELETE FROM audit_entries')).rejects.toThrow('immutable');
  });
});

test('a game from before casting keeps its characters and tiers, with no rule set on them', async () => {
  const { owner, eventId } = await buildEvent(app);
  await owner.call('createCharacter', { eventId, input: { name: 'Orme', contentTags: ['Deuil'] } });
  await buildTier({ owner, eventId }, { name: 'PNJ' });
  await inFormerDatabase(10, async (runner, migrate) => {
    await copyToFormer(runner, [
      'users',
      'files',
      'events',
      'tiers',
      'characters',
      'factions',
      'story_files',
    ]);
    await migrate();
    for (const [table, unset] of [
      ['characters', [{ is_required: false, is_for_adults: false }]],
      ['tiers', [{ plays: null }, { plays: null }]],
    ]) {
      const rowsIn = (schema) =>
        runner.query(`SELECT * FROM ${schema}.${table} WHERE event_id = $1 ORDER BY id`, [eventId]);
      expect(await rowsIn('former')).toEqual(await rowsIn('public'));
      expect(await rowsIn('former')).toMatchObject(unset);
    }
  });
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

test('payments from before receipts are numbered in order, and a late cancellation keeps its charge', async () => {
  const [game, other] = [await buildPayingEvent(app), await buildPayingEvent(app)];
  const late = await join(app, game);
  await enter(game, late.id, 'PAYMENT', 1_00);
  await enter(other, other.id, 'PAYMENT', 2_00);
  await game.owner.call('reverseLedgerLine', { id: (await enter(game, game.id, 'PAYMENT', 3_00)).id });
  await enter(game, late.id, 'PAYMENT', 4_00);
  await other.player.call('cancelRegistration', { id: other.id });
  app.advance({ days: 49 });
  await late.player.call('cancelRegistration', { id: late.id });
  await app.discardMails();

  await inFormerDatabase(11, async (runner, migrate) => {
    // The copied counters already hold their seats.
    await runner.query('ALTER TABLE registrations DISABLE TRIGGER USER');
    await copyToFormer(runner, ['users', 'events', 'files', 'tiers', 'registrations', 'ledger_lines']);
    await runner.query('ALTER TABLE registrations ENABLE TRIGGER USER');
    await migrate();
    const ids = [game.id, late.id, other.id];
    const rows = await runner.query(
      `SELECT kept_cents AS kept, number, ARRAY(
         SELECT receipt_rank FROM ledger_lines WHERE registration_id = t.id AND kind = 'PAYMENT' ORDER BY position) AS ranks
       FROM registrations t WHERE id = ANY($1) ORDER BY array_position($1, id)`,
      [ids],
    );
    expect(rows).toMatchObject([
      { kept: 0, ranks: [2, null] },
      { kept: 80_00, ranks: [1, 3] },
      { kept: 0, ranks: [1] },
    ]);
    expect(new Set(rows.map(({ number }) => number)).size).toBe(3);
    const next = `INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, label, method, created_at)
      VALUES ($1, $1, $2, 'PAYMENT', 100, 'Solde', 'CASH', now()) RETURNING receipt_rank AS rank`;
    expect(await runner.query(next, [game.eventId, game.id])).toEqual([{ rank: 4 }]);
    await expect(runner.query('UPDATE ledger_lines SET receipt_rank = NULL')).rejects.toThrow();
  });
});

test('a frequent statement is prepared, and still runs on a new connection', async () => {
  const { master: pool } = app.services.dataSource.driver;
  const text = 'SELECT $1::int + 1 AS next';
  for (let connection = 0; connection < 2; connection++) {
    const client = await pool.connect();
    for (let run = 0; run < 10; run++)
      expect((await client.query(text, [run])).rows).toEqual([{ next: run + 1 }]);
    const { rowCount } = await client.query(`SELECT FROM pg_prepared_statements WHERE statement = '${text}'`);
    client.release(true);
    expect(rowCount).toBe(1);
  }
});

test('steps that run together write nothing once one has failed', async () => {
  const write = (tx, key) => tx.db.query("INSERT INTO settings VALUES ($1, 'true')", [key]);
  const attempt = new Context(app.services).transaction((tx) =>
    together(
      Promise.reject(new Error('Refused')),
      write(tx, 'first').then(() => write(tx, 'second')),
    ),
  );
  await expect(attempt).rejects.toThrow('Refused');
  expect(await app.sql("SELECT FROM settings WHERE key IN ('first', 'second')")).toEqual([]);
});
