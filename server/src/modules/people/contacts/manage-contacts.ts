import { Any, IsNull, Not } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { isId } from '../../../kernel/validation.js';
import { displayNameOf, RateLimit, User } from '../../accounts/index.js';
import { dismissNewsOf, notifyUsers } from '../../inbox/index.js';
import { findContactState } from './contact-states.js';
import { Block, Contact } from './contact.entity.js';

const requests = new RateLimit('contact-request', 50, 24 * 60);
/** Withdrawing and asking again must not ring the bell each time. */
const noticesToOnePerson = new RateLimit('contact-notice', 1, 24 * 60);

function personNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'Cette personne est introuvable.');
}

/** Locks both people, always in the same order. */
export async function lockPair(tx: Transaction, otherId: string): Promise<{ me: User; other: User }> {
  const { id } = tx.requireViewer();
  if (!isId(otherId) || otherId === id) throw personNotFound();
  const users = await tx.db.find(User, {
    where: { id: Any([id, otherId]), status: Not('PENDING'), unclaimedEventId: IsNull() },
    order: { id: 'ASC' },
    lock: { mode: 'for_no_key_update' },
  });
  const [me, other] = [id, otherId].map((wanted) => users.find((user) => user.id === wanted));
  if (!me || !other) throw personNotFound();
  return { me, other };
}

async function tell(
  tx: Transaction,
  { me, other }: { me: User; other: User },
  subject: string,
  deed: string,
): Promise<void> {
  const action = { label: 'Voir mes contacts', path: '/user/contacts' };
  // The name stays out of the subject, which the outbox keeps.
  await notifyUsers(
    tx,
    [other.id],
    { subject, paragraphs: [`${displayNameOf(me)} ${deed}.`], action, topic: 'CONTACTS' },
    me.id,
  );
}

export async function acceptContact(tx: Transaction, otherId: string): Promise<User> {
  const pair = await lockPair(tx, otherId);
  const state = await findContactState(tx, otherId);
  if (state === 'CONTACT') return pair.other;
  if (state !== 'REQUEST_RECEIVED')
    throw new Refusal('INVALID_STATE', 'Cette demande de contact n’existe plus.');
  await tx.db.update(Contact, { requesterId: otherId, addresseeId: pair.me.id }, { acceptedAt: tx.now });
  await dismissNewsOf(tx, otherId);
  await tell(tx, pair, 'Demande de contact acceptée', 'a accepté votre demande de contact');
  return pair.other;
}

export async function requestContact(tx: Transaction, otherId: string): Promise<User> {
  const pair = await lockPair(tx, otherId);
  const { me, other } = pair;
  const state = await findContactState(tx, otherId);
  if (state === 'REQUEST_RECEIVED') return acceptContact(tx, otherId);
  if (state === 'BLOCKED') throw new Refusal('INVALID_STATE', 'Débloquez d’abord cette personne.');
  if (state !== 'NONE') return other;
  if (other.status !== 'ACTIVE' || (await tx.db.existsBy(Block, { blockerId: otherId, blockedId: me.id }))) {
    throw personNotFound();
  }
  await requests.enforce(tx, me.id);
  await tx.db.insert(Contact, { requesterId: me.id, addresseeId: otherId, createdAt: tx.now });
  if (!(await noticesToOnePerson.consume(tx, me.id + otherId))) {
    await tell(tx, pair, 'Nouvelle demande de contact', 'souhaite vous ajouter à ses contacts');
  }
  return other;
}

export async function removeContact(tx: Transaction, otherId: string): Promise<User> {
  const { me, other } = await lockPair(tx, otherId);
  const pair = Any([me.id, otherId]);
  await tx.db.delete(Contact, { requesterId: pair, addresseeId: pair });
  await dismissNewsOf(tx, otherId);
  return other;
}

export async function setBlocked(tx: Transaction, otherId: string, isBlocked: boolean): Promise<User> {
  const other = isBlocked ? await removeContact(tx, otherId) : (await lockPair(tx, otherId)).other;
  const block = { blockerId: tx.requireViewer().id, blockedId: otherId };
  await tx.db.delete(Block, block);
  if (isBlocked) await tx.db.insert(Block, block);
  return other;
}
