import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { eachApart } from '../../../kernel/jobs.js';
import { notifyUsers } from '../../inbox/index.js';
import { actAs } from '../../roles/index.js';
import { requireUsableSegment } from '../audience/segment-options.js';
import { Campaign } from '../campaigns/campaign.entity.js';
import { Communication, WAITING } from '../communication.entity.js';
import { type Desk, lockCommunication } from '../desk.js';
import { maySend } from '../rights.js';
import { requireUsableVariables } from '../variables/check-variables.js';
import { dispatch } from './dispatch.js';
import { staleReason } from './due-time.js';
import { type Plan, planDelivery, requireAudience } from './plan-delivery.js';

/** Checks it again, with the viewer's rights and the event as they now stand. It writes nothing. */
async function planRelease(tx: Transaction, desk: Desk, message: Communication): Promise<Plan> {
  const { subject, content, smsText, segment } = message;
  if (!maySend(tx.viewer, message.eventId))
    throw forbidden('Son auteur n’a plus le droit d’envoyer des messages.');
  if (desk && segment) await requireUsableSegment(tx, desk.id, segment);
  await requireUsableVariables(tx, desk, { subject, content, smsText });
  const plan = await planDelivery(tx, desk, message);
  requireAudience(message, plan);
  return plan;
}

export async function releaseCommunication(tx: Transaction, id: string): Promise<Communication> {
  const { desk, communication } = await lockCommunication(tx, id);
  if (communication.status === 'SENT') return communication;
  if (!WAITING.includes(communication.status))
    throw new Refusal('INVALID_STATE', communication.skipReason ?? 'L’envoi de ce message a été annulé.');
  communication.senderId = tx.requireViewer().id;
  return dispatch(tx, desk, communication, await planRelease(tx, desk, communication));
}

/** Tells its author, or the event's owner once the author has lost the right. A cancellation is no news. */
async function skip(
  tx: Transaction,
  desk: Desk,
  { id, subject, version, senderId, eventId }: Communication,
  reason: string,
): Promise<void> {
  await tx.db.update(Communication, id, { status: 'SKIPPED', skipReason: reason, version: version + 1 });
  const told = maySend(tx.viewer, eventId) ? senderId : desk?.ownerId;
  if (!told || desk?.status === 'CANCELLED') return;
  const centre = desk ? `/events/${desk.id}?tab=communications&` : '/admin/communications?';
  // Nobody is at the screen: it must come as unread.
  tx.viewer = null;
  await notifyUsers(tx, [told], {
    subject: `Message non envoyé${desk ? ` – ${desk.title}` : ''}`,
    paragraphs: [`Le message ${quoted(subject)} n’est pas parti. ${reason}`],
    action: { label: 'Voir les messages programmés', path: `${centre}view=scheduled` },
  });
}

async function releaseIfDue(tx: Transaction, id: string): Promise<void> {
  const { desk, communication } = await lockCommunication(tx, id);
  const { status, dueAt, daysBefore, campaignId, senderId } = communication;
  // Under the lock: another worker may have sent it, or someone edited or paused it.
  if (!WAITING.includes(status) || !dueAt || dueAt > tx.now || (tx.viewer && tx.viewer.id !== senderId))
    return;
  if (campaignId && (await tx.db.existsBy(Campaign, { id: campaignId, isPaused: true }))) return;

  // A team may well write to say that it cancels: only what was planned earlier is held back.
  const stale = staleReason(dueAt, daysBefore, status === 'SCHEDULED' ? desk : null, tx.now);
  const plan =
    stale ??
    (await planRelease(tx, desk, communication).catch((error: unknown) => {
      if (error instanceof Refusal) return error.message;
      throw error;
    }));
  if (typeof plan === 'string') await skip(tx, desk, communication, plan);
  else await dispatch(tx, desk, communication, plan);
}

export async function releaseDueMessages(ctx: Context): Promise<void> {
  const due = await ctx.db.query<{ id: string; senderId: string }[]>(
    `SELECT id, sender_id AS "senderId" FROM communications message
     WHERE status IN ('SENDING', 'SCHEDULED') AND due_at <= $1
       AND NOT EXISTS (SELECT FROM campaigns WHERE id = campaign_id AND is_paused)
       AND NOT EXISTS (SELECT FROM events WHERE id = message.event_id AND deleted_at IS NOT NULL)
     ORDER BY due_at`,
    [ctx.now],
  );
  await eachApart(due, async ({ id, senderId }) => {
    await (await actAs(ctx, senderId)).transaction((tx) => releaseIfDue(tx, id));
  });
}
