import type { Transaction } from '../../../kernel/context.js';
import { forbidden, invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { cancelEvent, deleteEvent, GameEvent, lockEvent, restoreEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { handOver } from '../../teams/index.js';
import { decisionLetter, lockLiveUser } from '../users/lock-target.js';

export const ModerationEnum = graphqlEnum('Moderation', ['HIDE', 'UNHIDE', 'CANCEL', 'DELETE', 'RESTORE']);
export type Moderation = keyof typeof ModerationEnum;

export function decisionsFor({ deletedAt, hiddenReason, status }: GameEvent): Moderation[] {
  if (deletedAt) return ['RESTORE'];
  return [
    hiddenReason === null ? 'HIDE' : 'UNHIDE',
    ...(status === 'CANCELLED' ? [] : ['CANCEL' as const]),
    'DELETE',
  ];
}

async function conceal(tx: Transaction, event: GameEvent, hiddenReason: string): Promise<void> {
  await tx.db.update(GameEvent, event.id, {
    hiddenReason,
    visibility: 'PRIVATE',
    visibilityBeforeHiding: event.visibilityBeforeHiding ?? event.visibility,
    version: event.version + 1,
  });
}

async function hide(tx: Transaction, id: string, reason: string): Promise<void> {
  const event = await lockEvent(tx, id);
  if (event.hiddenReason !== null) throw new Refusal('INVALID_STATE', 'Cet événement est déjà masqué.');
  await conceal(tx, event, reason);
  await recordAudit(tx, 'event.hidden', { eventId: id });
}

async function unhide(tx: Transaction, id: string): Promise<void> {
  const { hiddenReason, visibilityBeforeHiding, version } = await lockEvent(tx, id);
  if (hiddenReason === null) throw new Refusal('INVALID_STATE', 'Cet événement n’est pas masqué.');
  const visibility = visibilityBeforeHiding ?? 'PRIVATE';
  await tx.db.update(GameEvent, id, {
    hiddenReason: null,
    visibilityBeforeHiding: null,
    visibility,
    version: version + 1,
  });
  await recordAudit(tx, 'event.unhidden', { eventId: id });
}

async function remove(tx: Transaction, id: string, reason: string): Promise<void> {
  await conceal(tx, await lockEvent(tx, id), reason);
  await deleteEvent(tx, id);
}

type Apply = (tx: Transaction, id: string, reason: string) => Promise<unknown>;

const DECISIONS: Record<Moderation, [apply: Apply, subject: string, done: string]> = {
  HIDE: [hide, 'Événement masqué', 'a masqué'],
  UNHIDE: [unhide, 'Masquage levé', 'a levé le masquage de'],
  CANCEL: [cancelEvent, 'Événement annulé par un administrateur', 'a annulé'],
  DELETE: [remove, 'Événement supprimé', 'a supprimé'],
  RESTORE: [restoreEvent, 'Événement restauré', 'a restauré'],
};

export async function moderateEvent(
  tx: Transaction,
  id: string,
  decision: Moderation,
  reason: string,
): Promise<GameEvent> {
  const [apply, subject, done] = DECISIONS[decision];
  await apply(tx, id, giveReason(tx, reason));
  const event = await tx.db.findOneOrFail(GameEvent, { where: { id }, withDeleted: true });
  await notifyUsers(
    tx,
    [event.ownerId],
    decisionLetter(tx, `${subject} – ${event.title}`, `Un administrateur ${done} ${quoted(event.title)}.`),
  );
  return event;
}

export interface Reassignment {
  id: string;
  ownerId: string;
  keepsFormerOwner: boolean;
  reason: string;
}

export async function reassignEvent(
  tx: Transaction,
  { id, ownerId, keepsFormerOwner, reason }: Reassignment,
): Promise<GameEvent> {
  giveReason(tx, reason);
  if (ownerId === tx.viewer?.id) throw forbidden('Personne ne s’attribue un événement.');
  const heir = await lockLiveUser(tx, ownerId);
  if (heir.email === null) throw invalidFields({ ownerId: 'Cette personne n’a pas de compte.' });
  const event = await lockEvent(tx, id);
  if (event.ownerId === ownerId)
    throw invalidFields({ ownerId: 'Cette personne est déjà propriétaire de l’événement.' });
  const fact = `Un administrateur a transmis ${quoted(event.title)} à une autre personne.`;
  await notifyUsers(tx, [event.ownerId], decisionLetter(tx, `Événement transmis – ${event.title}`, fact));
  return handOver(tx, event, heir, keepsFormerOwner);
}
