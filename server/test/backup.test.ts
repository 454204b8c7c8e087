import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { BACKUP_FORMAT } from '../src/adapters/backup/format.js';
import { verifyBackup } from '../src/adapters/backup/read-backup.js';
import { migrate, pendingMigrations } from '../src/adapters/database/migrate.js';
import { configOf, openServices } from '../src/app/open-services.js';
import { loadDemo } from '../src/demo/load-demo.js';
import { readSettings } from '../src/kernel/config.js';
import { migrations } from '../src/migrations/index.js';
import { issueSetupLink } from '../src/modules/roles/index.js';
import { buildFailedJob } from './harness/admin-rows.js';
import { buildAdmin } from './harness/administration.js';
import { buildWrittenGame } from './harness/archive.js';
import {
  backUp,
  contentOf,
  fileOf,
  restoreInto,
  rewritten,
  rulesOf,
  scratchFile,
  STORED_BACKUPS,
  withApp,
  withDatabase,
} from './harness/backups.js';
import { buildEvent, PASSWORD } from './harness/builders.js';
import { coulisses } from './harness/cli.js';
import { SIGN_IN } from './harness/operations.js';
import { interceptingSql } from './harness/sql-spy.js';
import { embeddedStorage, freshStorage, onPostgresServer, scratchDirectory } from './harness/storage.js';
import { useApp } from './harness/test-app.js';

const app = useApp();
const testOnServer = onPostgresServer ? test : () => undefined;
const testEmbedded = onPostgresServer ? () => undefined : test;
const FIRST_FORMAT = join(STORED_BACKUPS, 'format-1.backup');

/** As a later release, or a hand, would have written it: with a seal that matches. */
const resealed = (path, change) =>
  rewritten(path, (lines) => {
    const body = lines.slice(0, -1).map(change);
    const sha256 = createHash('sha256').update(`${body.join('\n')}\n`);
    return [...body, JSON.stringify({ ...JSON.parse(lines.at(-1)), sha256: sha256.digest('hex') })];
  });

test('a restored site has the same rows and rules, goes on counting, and sends the mail that waited', async () => {
  const { owner, eventId } = await buildWrittenGame(app);
  await app.discardMails();
  const admin = await buildAdmin(app, 'SUPERADMIN');
  await admin.call('sendTestMail');
  const failed = await buildFailedJob(app);
  await app.user({ first_name: 'a"\\b\n\r\t\u2028🎭', last_name: 'NULL' });
  await app.sql(`INSERT INTO settings VALUES ('legalNotice', 'null'); UPDATE ai_settings SET temperature = 0.1::float8 + 0.2;
    DELETE FROM role_permissions WHERE permission = 'ai.manage'`);
  // More rows than one batch takes, by number and by size.
  await app.sql("INSERT INTO rate_limits SELECT n, 1, '2100-01-01' FROM generate_series(1, 4001) n");
  for (const size of [0, 2_100_000, 5]) {
    const file = { owner_id: owner.id, content_type: 'image/png', bytes: randomBytes(size) };
    await app.insert('files', { id: randomUUID(), ...file, created_at: app.now });
  }
  const { dataSource, config } = app.services;
  const path = await backUp(app.services);
  expect([statSync(path).mode & 0o777, readdirSync(dirname(path))]).toEqual([0o600, ['site.backup']]);

  // A site that was started once, and never used.
  const target = { ...(await freshStorage({ isMigrated: true })), SECRET_KEY: config.secretKey };
  await withApp(target, (unused) => unused.context().transaction(issueSetupLink));
  await restoreInto(target, path);

  await withApp(target, async (copy) => {
    expect(await contentOf(copy.services.dataSource)).toEqual(await contentOf(dataSource));
    expect(await rulesOf(copy.services.dataSource)).toEqual(await rulesOf(dataSource));
    expect((await copy.mails()).map(({ to }) => to)).toEqual([admin.email]);

    const as = async (user) => copy.bearer((await user.headers()).authorization.replace('Bearer ', ''));
    const sameAdmin = await as(admin);
    const { items } = await sameAdmin.call('failedJobs', {}, 'items { id error nextAttemptAt }');
    expect(items).toEqual([{ id: failed.id, error: 'Panne', nextAttemptAt: null }]);
    await sameAdmin.call('discardJob', { id: failed.id });
    expect(await copy.sql('SELECT action FROM audit_entries ORDER BY position DESC LIMIT 1')).toEqual([
      { action: 'job.discarded' },
    ]);
    expect(await (await as(owner)).event(eventId, 'title')).toEqual(await owner.event(eventId, 'title'));
  });
});

describe('the stored backups', () => {
  const stored = readdirSync(STORED_BACKUPS).map((name) => join(STORED_BACKUPS, name));

  test('cover every format', async () => {
    const formats = await Promise.all(stored.map(async (path) => (await verifyBackup(path)).format));
    expect(new Set(formats)).toEqual(new Set(Array.from({ length: BACKUP_FORMAT }, (_, index) => index + 1)));
  });

  test.each(stored)('%s is restored and migrated, with its game and its waiting mail', async (path) => {
    const target = await freshStorage();
    const { exitCode, stdout, stderr } = await coulisses(['restore', path], target);
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
    expect(stdout).toMatch(/la clé de ce site n’est pas celle de la sauvegarde.*double authentification/s);
    await withApp(target, async (copy) => {
      expect(copy.services.appliedMigrations).toEqual([]);
      expect((await copy.mails()).map(({ to }) => to)).toEqual(['sacha@example.org']);
      const { accessToken } = await copy.guest.run(SIGN_IN, {
        email: 'orga@example.org',
        password: PASSWORD,
      });
      const { items } = await copy
        .bearer(accessToken)
        .run('{ events(filter: { involvement: TEAM }) { items { characters { name } } } }');
      expect(items[0].characters.length).toBeGreaterThan(1);
    });
  });
});

describe('restore keeps nothing', () => {
  const refusal = (pattern) => ({ exitCode: 1, stdout: '', stderr: expect.stringMatching(pattern) });

  testEmbedded('of a damaged file or a later release’s, and does not even make the database', async () => {
    const DATA_DIR = scratchDirectory();
    const cut = fileOf(readFileSync(FIRST_FORMAT).subarray(0, -100));
    const later = resealed(FIRST_FORMAT, (line) =>
      line.replace('"migrations":[', '$&"Future9000000000000",'),
    );
    expect(await coulisses(['restore', cut], { DATA_DIR })).toEqual(
      refusal(/^La sauvegarde .* endommagée.*\n$/),
    );
    expect(await coulisses(['restore', later], { DATA_DIR })).toEqual(refusal(/version plus récente.*\n$/));
    expect(readdirSync(DATA_DIR)).toEqual([]);
  });

  test('in a database that holds anything, nor of rows that break a key', async () => {
    const target = await freshStorage({ isMigrated: true });
    const attempt = async (sql, path, message) => {
      const before = await withDatabase(target, (db) => db.query(sql).then(() => contentOf(db)));
      await expect(restoreInto(target, path)).rejects.toThrow(message);
      expect(await withDatabase(target, contentOf)).toEqual(before);
    };
    const orphans = resealed(FIRST_FORMAT, (line) =>
      line.includes('"orga@example.org"') ? line.replace(/[\da-f-]{36}/, randomUUID()) : line,
    );
    await attempt('SELECT', orphans, /rien n’a été restauré.*foreign key/);
    await attempt('CREATE TABLE recipes (name text)', FIRST_FORMAT, 'n’est pas vide (table recipes)');
    await attempt(
      `DROP TABLE recipes; INSERT INTO users (id, first_name, last_name, status, created_at)
       VALUES (gen_random_uuid(), 'Maud', 'Perrin', 'ACTIVE', now())`,
      FIRST_FORMAT,
      'n’est pas vide (table users)',
    );
  });
});

describe('a database from before the ledger', () => {
  const LEVEL = 4;
  let former, path;
  beforeAll(async () => {
    former = onPostgresServer ? await freshStorage() : { DATA_DIR: scratchDirectory() };
    const fill = async (dataSource) => {
      await migrate(dataSource);
      await dataSource.query(`
        INSERT INTO users (id, first_name, last_name, status, created_at) VALUES (gen_random_uuid(), 'Maud', 'Perrin', 'ACTIVE', now());
        INSERT INTO events (id, owner_id, creator_id, title, time_zone, duration_hours, status, visibility, price_cents, max_participants, created_at)
          SELECT id, id, id, 'Jeu', 'UTC', 4, 'PLANNED', 'PUBLIC', 0, 0, now() FROM users;
        INSERT INTO tiers (id, event_id, is_default) SELECT id, id, TRUE FROM events;
        INSERT INTO registrations (id, event_id, user_id, tier_id, status, queue_position, price_cents, created_at)
          SELECT id, id, id, id, 'CONFIRMED', 1, 4500, now() FROM users;
        CREATE TABLE recipes AS SELECT 'far' AS name`);
      return backUp({ dataSource, config: await configOf(readSettings({ environment: former })) });
    };
    path = await withDatabase(former, fill, LEVEL);
  });

  test('is loaded at its own level, then migrated', async () => {
    const target = await freshStorage();
    expect(await restoreInto(target, path)).toMatchObject({
      laterMigrations: migrations.slice(LEVEL).map(({ name }) => name),
      skippedTables: ['recipes'],
    });
    const charges = await withDatabase(target, (db) => db.query('SELECT amount_cents FROM ledger_lines'));
    expect(charges).toEqual([{ amount_cents: 4500 }]);
  });

  testEmbedded('is upgraded only once it is backed up, and then refused to the older release', async () => {
    const blocked = readSettings({ environment: { ...former, BACKUP_DIR: fileOf(Buffer.alloc(0)) } });
    await expect(openServices(blocked)).rejects.toThrow('La mise à jour de la base attend cette sauvegarde');

    const { stdout } = await coulisses(['migrate'], former);
    const [, saved] = /^Sauvegarde avant la mise à jour : (.*)/.exec(stdout);
    expect((await verifyBackup(saved)).migrations).toHaveLength(LEVEL);
    await (await openServices(readSettings({ environment: former }))).close();
    expect(readdirSync(dirname(saved))).toHaveLength(1);
    await expect(withDatabase(former, migrate, LEVEL)).rejects.toThrow('version plus récente');
  });
});

testEmbedded('backup neither invents a database nor replaces a file unasked', async () => {
  const path = fileOf(Buffer.from('la seule copie'));
  const env = embeddedStorage();
  expect((await coulisses(['backup', path], env)).stderr).toContain('existe déjà');
  const elsewhere = { DATA_DIR: scratchDirectory() };
  expect((await coulisses(['backup', '--force', path], elsewhere)).stderr).toContain('pas de base Coulisses');
  expect(readFileSync(path, 'utf8')).toBe('la seule copie');
  expect((await coulisses(['backup', '--force', path], env)).stdout).toContain('secret-key');
  await verifyBackup(path);
});

testOnServer('a backup is one snapshot, whatever is written meanwhile', async () => {
  const { eventId } = await buildEvent(app, { players: 1 });
  const before = await contentOf(app.services.dataSource);
  const { query } = pg.Client.prototype;
  let write;
  // Once the first tables are read, and before the last ones are.
  const spy = jest.spyOn(pg.Client.prototype, 'query').mockImplementation(function (sql, ...rest) {
    if (!/DECLARE.*FROM "permissions"/.test(sql.text ?? sql)) return query.call(this, sql, ...rest);
    write = buildEvent(app, { players: 1 });
    return write.then(() => query.call(this, sql, ...rest));
  });
  const path = await backUp(app.services).finally(() => spy.mockRestore());
  expect((await write).eventId).not.toBe(eventId);
  const target = await freshStorage();
  await restoreInto(target, path);
  expect(await withDatabase(target, contentOf)).toEqual(before);
});

test('a backup that fails half way leaves no file', async () => {
  const failing = (sql) => (/DECLARE.*FROM "permissions"/.test(sql) ? 'SELECT 1 / 0' : sql);
  await expect(interceptingSql(failing, () => app.services.backups.save(app.now))).rejects.toThrow(
    'n’a pas pu être écrite',
  );
  expect(readdirSync(app.services.config.backups.directory)).toEqual([]);
});

testOnServer(
  'the embedded demo moves whole to a server, for a role that only owns its database',
  async () => {
    const embedded = { DATA_DIR: scratchDirectory(), LOG_LEVEL: 'error' };
    const demo = await openServices(readSettings({ environment: embedded }));
    const content = await loadDemo(demo)
      .then(() => contentOf(demo.dataSource))
      .finally(demo.close);
    const path = scratchFile();
    expect(await coulisses(['backup', path], embedded)).toMatchObject({ exitCode: 0, stderr: '' });

    const target = { ...(await freshStorage()), SECRET_KEY: demo.config.secretKey };
    const url = new URL(target.DATABASE_URL);
    url.username = url.password = url.pathname.slice(1);
    await app.sql(`CREATE ROLE ${url.username} LOGIN PASSWORD '${url.password}';
    ALTER DATABASE ${url.username} OWNER TO ${url.username};
    ALTER DATABASE ${url.username} SET DateStyle = 'ISO, DMY'; ALTER DATABASE ${url.username} SET TimeZone = 'Asia/Tokyo'`);
    target.DATABASE_URL = url.href;
    const { stdout, ...outcome } = await coulisses(['restore', path], target);
    expect([outcome, stdout.includes('Attention')]).toEqual([{ exitCode: 0, stderr: '' }, false]);

    await withApp(target, async (copy) => {
      expect(await copy.sql('SHOW is_superuser')).toEqual([{ is_superuser: 'off' }]);
      expect(content.users).toHaveLength(204);
      expect(await contentOf(copy.services.dataSource)).toEqual(content);
      expect(await pendingMigrations(copy.services.dataSource)).toEqual([]);
      for (const login of ['superadmin', 'admin', 'orga', 'mj', 'joueur1', 'joueur200']) {
        const credentials = { email: `${login}@example.org`, password: 'coulisses-demo' };
        const { accessToken } = await copy.guest.run(SIGN_IN, credentials);
        expect(await copy.bearer(accessToken).run('{ me { email } }')).toEqual({ email: credentials.email });
      }
    });
  },
);
