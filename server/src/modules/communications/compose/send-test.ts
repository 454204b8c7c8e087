import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { findMailboxes, RateLimit } from '../../accounts/index.js';
import { queueMails } from '../../mail/index.js';
import type { SendCommunicationInput } from '../communication.inputs.js';
import { findDesk } from '../desk.js';
import { mailOf } from '../sending/mail-of.js';
import { planDelivery } from '../sending/plan-delivery.js';
import { pickCopy } from './preview.js';
import { requireSendable } from './problems.js';
import { readMessage } from './read-message.js';

const testsSent = new RateLimit('test-message', 30, 60);

/** By mail alone, whatever the switches say. Returns the address. */
export async function sendTest(
  tx: Transaction,
  input: SendCommunicationInput,
  asUserId?: string | null,
): Promise<string> {
  const { id } = tx.requireViewer();
  const desk = await findDesk(tx, input.eventId);
  const message = await readMessage(tx, desk, { ...input, smsText: null });
  await requireSendable(tx, desk, message);
  await testsSent.enforce(tx, id);
  const [mailbox] = await findMailboxes(tx, [id]);
  if (mailbox?.obstacle !== null)
    throw new Refusal('INVALID_STATE', 'Votre compte n’a pas d’adresse e-mail.');

  const plan = await planDelivery(tx, desk, { ...message, kind: 'MANUAL' });
  const { values } = await pickCopy(tx, message, plan, asUserId);
  const mail = mailOf(tx.config, { desk, message, voice: plan.voice }, mailbox, values);
  await queueMails(tx, [{ ...mail, subject: `[Test] ${mail.subject}` }]);
  return mailbox.address;
}
