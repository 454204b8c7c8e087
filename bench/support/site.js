import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { ORGANIZER } from '../../browser-tests/support/accounts.js';
import { Installation } from '../../browser-tests/support/installation.js';
import { startCluster } from '../../scripts/lib/postgres-cluster.js';
import { connect } from './api.js';

/**
 * @typedef {object} Site
 * @property {Installation} installation
 * @property {string} databaseUrl
 * @property {pg.Pool} pool As large as the product's.
 * @property {import('./api.js').Api} api The organiser's.
 * @property {() => Promise<void>} close
 */

/** @type {import('../../scripts/lib/postgres-cluster.js').Cluster | undefined} */
let cluster;

/**
 * The built product with its default settings, on a new database of a PostgreSQL server with its own.
 * @param {Record<string, string>} [settings]
 * @returns {Promise<Site>}
 */
export async function openSite(settings) {
  cluster ??= startCluster({ isDurable: true });
  const databaseUrl = cluster.createDatabase(`site_${randomBytes(4).toString('hex')}`);
  const installation = new Installation(undefined, {
    DATABASE_URL: databaseUrl,
    SECRET_KEY: randomBytes(32).toString('hex'),
    ...settings,
  });
  // The tests' flags would leave the code unoptimised.
  installation.nodeFlags = [];
  await installation.createUser('organizer', ORGANIZER);
  await installation.start();
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10 });
  await pool.query("INSERT INTO settings (key, value) VALUES ('monthlyEventQuota', '1000')");
  const api = await connect(installation.url, ORGANIZER);
  return { installation, databaseUrl, pool, api, close: () => pool.end().then(() => installation.remove()) };
}

/**
 * Accounts with the organiser's password, written straight to the table.
 * @param {Site} site
 * @param {number} count
 * @returns {Promise<(import('../../browser-tests/support/accounts.js').Account & { id: string })[]>}
 */
export async function addPlayers({ pool }, count) {
  const { rows } = await pool.query(
    `INSERT INTO users (id, email, first_name, last_name, status, password_hash, created_at)
     SELECT gen_random_uuid(), gen_random_uuid() || '@example.org', 'Camille', 'Numéro ' || n, 'ACTIVE', password_hash, now()
     FROM users, generate_series(1, $2) n WHERE email = $1
     RETURNING id, email, first_name AS "firstName", last_name AS "lastName"`,
    [ORGANIZER.email, count],
  );
  return rows.map((row) => ({ ...row, password: ORGANIZER.password }));
}
