import type { Context } from '../../kernel/context.js';
import { withPassword } from '../accounts/index.js';
import { recordAudit } from '../audit/index.js';
import { USER_REFERENCES } from './personal-data.js';

/** Leaves out credentials, and other people's words and contact details. */
export function exportMyData(ctx: Context, password: string): Promise<string> {
  return withPassword(
    ctx,
    password,
    async (tx, { id, email, firstName, lastName, createdAt, mutedMailTopics, smsConsentAt }) => {
      const account = {
        id,
        email,
        first_name: firstName,
        last_name: lastName,
        created_at: createdAt,
        muted_mail_topics: mutedMailTopics,
        sms_consent_at: smsConsentAt,
      };
      const sections: Record<string, unknown[]> = {};
      for (const { table, column, exported, where = `${column} = $1` } of USER_REFERENCES) {
        if ('withheld' in exported) continue;
        // PostgreSQL writes the JSON, so that a birth date stays a plain date.
        const rows = await tx.db.query<{ row: unknown }[]>(
          `SELECT to_json(selected) AS row FROM (SELECT ${exported.columns} FROM ${table} t WHERE ${where}) selected`,
          [id],
        );
        sections[exported.section] = [...(sections[exported.section] ?? []), ...rows.map(({ row }) => row)];
      }
      await recordAudit(tx, 'account.exported', { userId: id });
      return JSON.stringify({ exporte_le: tx.now, compte: account, ...sections }, null, 2);
    },
  );
}
