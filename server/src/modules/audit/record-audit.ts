import type { Context } from '../../kernel/context.js';
import { insertAll, newId } from '../../kernel/rows.js';
import { AuditEntry } from './audit-entry.entity.js';

interface Subject {
  userId?: string | null;
  eventId?: string | null;
  details?: object;
}

/** One entry per subject. `action` reads `noun.verb`, such as `role.granted`. */
export function recordAudit(ctx: Context, action: string, ...subjects: Subject[]): Promise<void> {
  const common = { action, actorId: ctx.viewer?.id, reason: ctx.reason, createdAt: ctx.now };
  ctx.isJournalled ||= subjects.length > 0;
  return insertAll(
    ctx.db,
    AuditEntry,
    subjects.map((subject) => ({ ...common, id: newId(), details: {}, ...subject })),
  );
}
