import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run.js';
import { unprivilegedUser } from './unprivileged-user.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** @returns {string} Where the server's programs are. Debian keeps them off PATH; elsewhere, PATH serves. */
function programDirectory() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const directories = versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  return directories.findLast((directory) => existsSync(join(directory, 'initdb'))) ?? '';
}

/**
 * @typedef {object} Cluster
 * @property {string} url
 * @property {(name: string) => string} createDatabase Gives its address.
 * @property {() => void} crash Stops it with no checkpoint, so that its next start recovers.
 * @property {() => void} start
 */

/**
 * Starts a throw-away PostgreSQL server that ends with this process. It listens on a private socket only.
 * Unless `isDurable`, which keeps PostgreSQL's defaults, it neither survives a crash of its own nor tidies up.
 * @param {{ isDurable?: boolean }} [options]
 * @returns {Cluster}
 */
export function startCluster({ isDurable = false } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'coulisses-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(directory, user.uid, user.gid);
  const data = join(directory, 'data');
  /** @type {(program: string, ...args: string[]) => void} */
  const postgres = (program, ...args) =>
    run(join(programDirectory(), program), args, {
      env: { ...process.env, PGDATA: data },
      ...user,
      cwd: directory,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  const unsafe = '-c fsync=off -c synchronous_commit=off -c full_page_writes=off -c autovacuum=off';
  const options = `-h '' -k ${directory} -p 5432 ${isDurable ? '' : unsafe}`;
  const start = () => postgres('pg_ctl', '-l', 'log', '-o', options, '-w', 'start');
  const crash = () => postgres('pg_ctl', '-m', 'immediate', 'stop');
  /** @type {(name: string) => string} */
  const urlOf = (name) => `postgres://postgres@${encodeURIComponent(directory)}:5432/${name}`;

  process.on('SIGINT', () => process.exit(130));
  process.on('exit', () => {
    if (existsSync(join(data, 'postmaster.pid'))) crash();
    rmSync(directory, { recursive: true, force: true });
  });
  postgres('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  start();
  return {
    url: urlOf('postgres'),
    createDatabase(name) {
      postgres('createdb', '-h', directory, '-p', '5432', '-U', 'postgres', name);
      return urlOf(name);
    },
    crash,
    start,
  };
}
