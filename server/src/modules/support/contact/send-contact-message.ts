import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { emailSchema, optionalLine, parseInput, requiredText } from '../../../kernel/validation.js';
import { RateLimit } from '../../accounts/index.js';
import { queueMails } from '../../mail/index.js';
import { activeSuperadmins } from '../../roles/index.js';
import { readSiteSettings } from '../../settings/index.js';
import { ContactMessage } from './contact-message.entity.js';
import { checkFormToken } from './form-token.js';

const MAX_LINKS = 5;
const fromOneAddress = new RateLimit('contact-form', 10, 60);

const messageSchema = z.object({
  firstName: optionalLine('Le prénom'),
  lastName: optionalLine('Le nom'),
  email: emailSchema,
  subject: optionalLine('Le sujet'),
  message: requiredText('Le message', 10_000).refine(
    (text) => (text.match(/https?:\/\//gi) ?? []).length <= MAX_LINKS,
    `Le message ne peut pas contenir plus de ${MAX_LINKS} liens.`,
  ),
});

/** The sender gets no copy: the form would then mail any text to any address. */
export async function sendContactMessage(
  tx: Transaction,
  input: { formToken: string; website?: string | null },
  callerAddress: string,
): Promise<void> {
  if (input.website) return;
  const fields = parseInput(messageSchema, input);
  const id = checkFormToken(tx, input.formToken);
  // Also makes a double click take turns.
  await fromOneAddress.enforce(tx, callerAddress);
  const stored = await tx.db.findOneBy(ContactMessage, { id });
  if (stored?.message === fields.message && stored.email === fields.email) return;
  if (stored) throw new Refusal('TRY_AGAIN', 'Ce formulaire a déjà servi : renvoyez votre message.');

  await tx.db.insert(ContactMessage, { ...fields, id, userId: tx.viewer?.id, createdAt: tx.now });
  const sender = [fields.firstName, fields.lastName, `<${fields.email}>`].filter(Boolean).join(' ');
  const { name, supportEmail } = await readSiteSettings(tx, ['name', 'supportEmail']);
  const addresses = supportEmail ? [supportEmail] : (await activeSuperadmins(tx)).map(({ email }) => email);
  const body = {
    banner: name,
    senderName: name,
    greeting: `De\u00a0: ${sender}`,
    paragraphs: [`Sujet\u00a0: ${fields.subject ?? 'aucun'}`, fields.message],
    action: { label: 'Ouvrir la boîte de contact', url: `${tx.config.publicUrl}/admin/contact` },
    footnote: 'Reçu par le formulaire de contact. L’adresse de l’expéditeur n’est pas vérifiée.',
    replyTo: fields.email,
  };
  const envelope = { userId: null, toName: 'Support', subject: 'Nouveau message de contact', body };
  await queueMails(
    tx,
    addresses.map((toAddress) => ({ ...envelope, toAddress })),
  );
}
