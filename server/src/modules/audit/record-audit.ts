import type { Transaction } from '../../kernel/context.js';
import { newId } from '../../kernel/rows.js';
import { AuditEntry } from './audit-entry.entity.js';

interface Subject {
  userId?: string;
  eventId?: string | null;
  details?: object;
}

/** `action` reads `noun.verb`, such as `role.granted`. */
export async function recordAudit(tx: Transaction, action: string, subject: Subject): Promise<void> {
  await tx.db.insert(AuditEntry, {
    id: newId(),
    action,
    actorId: tx.viewer?.id ?? null,
    userId: subject.userId ?? null,
    eventId: subject.eventId ?? null,
    details: subject.details ?? {},
    createdAt: tx.now,
  });
}
