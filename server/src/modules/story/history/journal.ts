import { subMinutes } from 'date-fns/subMinutes';
import type { Transaction } from '../../../kernel/context.js';
import { AuditEntry, recordAudit } from '../../audit/index.js';

const QUIET_MINUTES = 30;

interface Item {
  id: string;
  eventId: string;
}

/** Such as `character.created`, with a `characterId`. */
export function journal(tx: Transaction, noun: string, verb: string, { id, eventId }: Item): Promise<void> {
  return recordAudit(tx, `${noun}.${verb}`, { eventId, details: { [`${noun}Id`]: id } });
}

/** Once in a while per writer and item: autosave would otherwise bury the event's history. */
export async function journalEdit(tx: Transaction, noun: string, item: Item): Promise<void> {
  const isKnown = await tx.db
    .createQueryBuilder(AuditEntry, 'entry')
    .where({ eventId: item.eventId, action: `${noun}.updated`, actorId: tx.requireViewer().id })
    .andWhere('entry.createdAt > :since AND entry.details ->> :key = :id', {
      since: subMinutes<Date>(tx.now, QUIET_MINUTES),
      key: `${noun}Id`,
      id: item.id,
    })
    .getExists();
  if (isKnown) tx.isJournalled = true;
  else await journal(tx, noun, 'updated', item);
}
