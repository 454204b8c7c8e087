import { readGrid } from '../../src/adapters/spreadsheet/read-grid.js';
import { PASSWORD, passwordHash, plain } from './builders.js';

/** An operation takes those of these arguments that it has. */
export const WHY = { reason: 'Signalement vérifié', password: PASSWORD };

export async function buildAdmin(app, role = 'ADMIN') {
  return app.user({ role, first_name: 'Sacha', password_hash: await passwordHash() });
}

/** The refusal's code, or OK. */
export async function outcome(user, name: string, args = {}) {
  return (await user.tryCall(name, { ...WHY, ...args })).code ?? 'OK';
}

/** Oldest first, each as « summary (reason) ». */
export async function journalOf(admin, filter) {
  const { items } = await admin.call('auditEntries', { filter }, 'items { summary reason }');
  return items.reverse().map(({ summary, reason }) => plain(reason ? `${summary} (${reason})` : summary));
}

/** The rows of the file that a query exports, titles first. */
export async function sheetOf(admin, name: string, args) {
  const { base64 } = await admin.call(name, args, 'base64');
  return (await readGrid(Buffer.from(base64, 'base64'))).rows.map(({ cells }) => cells);
}

export function giveSecondFactor(app, { id }) {
  const row = { user_id: id, sealed_secret: '', confirmed_at: app.now, last_step: 0, recovery_hashes: [] };
  return app.insert('second_factors', row);
}
