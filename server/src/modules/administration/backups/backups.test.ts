import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { buildAdmin, journalOf, outcome, WHY } from '../../../../test/harness/administration.js';
import { fileOf } from '../../../../test/harness/backups.js';
import { getAs } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { verifyBackup } from '../../../adapters/backup/read-backup.js';
import { Context } from '../../../kernel/context.js';
import { runBackupSchedule } from './run-backup-schedule.js';
import { nextScheduledHour } from './scheduled-hours.js';

const app = useApp({ BACKUP_KEEP_DAYS: '2' });
let superadmin, directory;
beforeEach(async () => {
  superadmin = await buildAdmin(app, 'SUPERADMIN');
  ({ directory } = app.services.config.backups);
  rmSync(directory, { recursive: true, force: true });
  await app.sql('DELETE FROM backup_schedule');
  await app.insert('backup_schedule', { settled_at: app.now });
});

const look = (stopping?) => runBackupSchedule(app.context(), stopping);
const files = () => readdirSync(directory).sort();
const state = () =>
  superadmin.call('backupState', {}, 'dueAt isLate last { path sizeBytes } failure { reason }');

test.each([
  [[4], '2027-03-10T02:59:59Z', '2027-03-10T03:00:00Z'],
  [[4], '2027-03-10T03:00:00Z', '2027-03-11T03:00:00Z'],
  [[16, 4], '2027-03-10T09:00:00Z', '2027-03-10T15:00:00Z'],
  [[0], '2027-03-10T23:30:00Z', '2027-03-11T23:00:00Z'],
  // Clocks go from 2 to 3 that night.
  [[4], '2027-03-27T03:00:00Z', '2027-03-28T02:00:00Z'],
  [[2], '2027-03-27T01:00:00Z', '2027-03-28T01:00:00Z'],
  [[], '2027-03-10T09:00:00Z', null],
])('of the hours %j, the first after %s is %s', (hours, instant, expected) => {
  expect(nextScheduledHour(hours, new Date(instant))).toEqual(expected && new Date(expected));
});

describe('the schedule', () => {
  test('waits for its hour, catches up once, and is served by one process of several', async () => {
    await look();
    expect(await state()).toEqual({
      dueAt: '2027-03-11T03:00:00.000Z',
      isLate: false,
      last: null,
      failure: null,
    });
    app.advance({ days: 3 });
    expect((await state()).isLate).toBe(true);
    const save = jest.spyOn(app.services.backups, 'save');
    await Promise.all([look(), look(), look()]);
    await look();
    expect(save).toHaveBeenCalledTimes(1);
    save.mockRestore();

    const path = join(directory, 'coulisses-2027-03-13T090000Z.backup');
    const last = { path, sizeBytes: statSync(path).size };
    expect(await state()).toEqual({ dueAt: '2027-03-14T03:00:00.000Z', isLate: false, last, failure: null });
    await verifyBackup(path);
  });

  test('removes its own old files and abandoned drafts, and nothing while no backup succeeds', async () => {
    const [abandoned, inHand] = [1, 2].map(() => `.coulisses-${randomUUID()}.draft`);
    const old = [
      'coulisses-2027-03-09T085959Z.backup',
      'coulisses-2027-01-01T030000Z-avant-migration-9.backup',
    ];
    const kept = [
      inHand,
      'coulisses-2020-01-01T030000Z-à-garder.backup',
      'coulisses-2027-03-09T090000Z.backup',
    ];
    mkdirSync(directory);
    for (const name of [abandoned, ...old, ...kept]) writeFileSync(join(directory, name), '');
    utimesSync(join(directory, abandoned), 0, 0);
    await look();
    expect(files()).toEqual([...old, ...kept].sort());

    app.advance({ days: 1 });
    await look();
    expect(files()).toEqual([...kept, 'coulisses-2027-03-11T090000Z.backup']);

    app.advance({ days: 30 });
    await app.sql('UPDATE backup_schedule SET claimed_at = $1', [app.now]);
    await look();
    expect(files()).toHaveLength(kept.length + 1);
  });

  test('shows a failure with its cause, and tries again an hour later', async () => {
    writeFileSync(directory, '');
    app.advance({ days: 1 });
    await expect(look()).rejects.toThrow('n’a pas pu être écrite');
    rmSync(directory);
    app.advance({ minutes: 59 });
    await look();
    expect(await state()).toMatchObject({
      last: null,
      failure: { reason: expect.stringContaining('un fichier porte le nom du dossier') },
    });
    app.advance({ minutes: 1 });
    await look();
    expect([(await state()).failure, files()]).toEqual([null, ['coulisses-2027-03-11T100000Z.backup']]);
  });

  test('leaves a backup that a stop cut short to the next start', async () => {
    app.advance({ days: 1 });
    await look(AbortSignal.abort());
    expect([(await state()).failure, files()]).toEqual([null, []]);
    await look();
    expect(files()).toHaveLength(1);
  });

  test('can be switched off', async () => {
    const { services } = app;
    const config = { ...services.config, backups: { ...services.config.backups, hours: [] } };
    app.advance({ days: 9 });
    await runBackupSchedule(new Context({ ...services, config }));
    expect((await state()).last).toBeNull();
  });
});

describe('a download', () => {
  const ask = () => superadmin.call('requestBackup', WHY);
  const statusOf = async (user, path) => (await getAs(app, user, path)).status;

  test('needs the password, then the same session, as a superadmin, within five minutes', async () => {
    expect(await outcome(superadmin, 'requestBackup', { password: 'un autre' })).toBe('VALIDATION');
    const path = await ask();
    const others = [await app.apiToken(superadmin, { canWrite: true }), await buildAdmin(app, 'SUPERADMIN')];
    for (const other of others) expect(await statusOf(other, path)).toBe(403);
    expect(await statusOf(superadmin, path.replace(/\d/, '9'))).toBe(403);

    const setRole = (role) =>
      app.sql('UPDATE role_grants SET role = $2 WHERE user_id = $1', [superadmin.id, role]);
    await setRole('ADMIN');
    expect(await statusOf(superadmin, path)).toBe(403);
    await setRole('SUPERADMIN');

    const { headers, bytes } = await getAs(app, superadmin, path);
    expect(headers.get('content-disposition')).toContain('coulisses-2027-03-10T090000Z.backup');
    await verifyBackup(fileOf(bytes));
    app.advance({ minutes: 5, seconds: 1 });
    expect(await statusOf(superadmin, path)).toBe(403);
    const fresh = await ask();
    await superadmin.signIn();
    expect(await statusOf(superadmin, fresh)).toBe(403);

    expect(await journalOf(superadmin, { action: 'backup.downloaded' })).toEqual([
      'a lancé le téléchargement d’une sauvegarde de tout le site',
    ]);
  });

  test('that stalls holds no connection, and leaves no file', async () => {
    // The largest upload, which is more than the sockets' buffers take.
    const file = { owner_id: superadmin.id, content_type: 'image/png', bytes: randomBytes(10_000_000) };
    await app.insert('files', { id: randomUUID(), ...file, created_at: app.now });
    const request = get(app.url + (await ask()), { headers: await superadmin.headers() });
    const [response] = await once(request, 'response');
    expect(
      await app.sql(
        "SELECT FROM pg_locks WHERE relation = 'files'::regclass AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
      ),
    ).toEqual([]);
    expect(readdirSync(app.services.config.dataDir).filter((name) => name.includes('draft'))).toEqual([]);
    await verifyBackup(fileOf(await buffer(response)));
  });
});
