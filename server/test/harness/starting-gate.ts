import pg from 'pg';
import { eventually } from './cli.js';
import { onPostgresServer } from './storage.js';

/** On a server, holds `lock` until `count` requests wait, and lets them go together: the worst case, every time. */
export async function atStartingGate(app, { lock, count }, start) {
  if (!onPostgresServer) return start();
  const gate = new pg.Client(app.services.config.databaseUrl);
  await gate.connect();
  await gate.query(`BEGIN; ${lock}`);
  const answers = start();
  await eventually(async () => {
    await gate.query('SELECT pg_stat_clear_snapshot()');
    const waiting =
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    return (await gate.query(waiting)).rowCount >= count;
  });
  await gate.end();
  return answers;
}
