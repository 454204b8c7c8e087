import type { Context, Transaction } from '../../kernel/context.js';
import { type User, withPassword } from '../accounts/index.js';
import { recordAudit } from '../audit/index.js';
import { USER_REFERENCES } from './personal-data.js';

/** Leaves out credentials, and other people's words and contact details. */
export async function exportData(tx: Transaction, user: User): Promise<string> {
  const account = {
    id: user.id,
    email: user.email ?? user.contactEmail,
    first_name: user.firstName,
    last_name: user.lastName,
    created_at: user.createdAt,
    muted_mail_topics: user.mutedMailTopics,
    sms_consent_at: user.smsConsentAt,
  };
  const sections: Record<string, unknown[]> = {};
  for (const { table, column, exported, where = `${column} = $1` } of USER_REFERENCES) {
    if ('withheld' in exported) continue;
    // PostgreSQL writes the JSON, so that a birth date stays a plain date.
    const rows = await tx.db.query<{ row: unknown }[]>(
      `SELECT to_json(selected) AS row FROM (SELECT ${exported.columns} FROM ${table} t WHERE ${where}) selected`,
      [user.id],
    );
    sections[exported.section] = [...(sections[exported.section] ?? []), ...rows.map(({ row }) => row)];
  }
  await recordAudit(tx, 'account.exported', { userId: user.id });
  return JSON.stringify({ exporte_le: tx.now, compte: account, ...sections }, null, 2);
}

export function exportMyData(ctx: Context, password: string): Promise<string> {
  return withPassword(ctx, password, exportData);
}
