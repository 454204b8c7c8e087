import { LessThanOrEqual } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { quoted } from '../../kernel/french.js';
import { eachApart } from '../../kernel/jobs.js';
import { recordAudit } from '../audit/index.js';
import { notifyUsers } from '../inbox/index.js';
import { PLATFORM_ROLE_NAMES } from './grants.js';
import { RoleGrant } from './role-grant.entity.js';

/** The rights stop at the end date, with or without this sweep, which only records it and tells the person. */
export async function endTemporaryRoles(ctx: Context): Promise<void> {
  const isPast = { endsAt: LessThanOrEqual(ctx.now) };
  await eachApart(await ctx.db.findBy(RoleGrant, isPast), ({ id, userId, role }) =>
    ctx.transaction(async (tx) => {
      if (!(await tx.db.delete(RoleGrant, { id, ...isPast })).affected) return;
      await recordAudit(tx, 'role.expired', { userId, details: { role } });
      await notifyUsers(tx, [userId], {
        subject: 'Votre rôle temporaire a pris fin',
        paragraphs: [`Votre rôle ${quoted(PLATFORM_ROLE_NAMES[role])} est arrivé à son terme.`],
      });
    }),
  );
}
