import type { Context } from '../../../kernel/context.js';
import { typeset } from '../../../kernel/french.js';
import type { PaymentFailure, PaymentProvider } from '../../../kernel/payment-port.js';
import { METHOD_NAMES } from '../../registrations/index.js';

/** For the team. */
export function describeFailure(
  { config }: Context,
  provider: PaymentProvider,
  reason: PaymentFailure,
): string {
  const name = METHOD_NAMES[provider];
  const isHelloAsso = provider === 'HELLOASSO';
  const sentences: Record<PaymentFailure, string> = {
    UNAVAILABLE: `${name} ne répond pas. Réessayez dans quelques minutes.`,
    BUSY: `${name} reçoit trop de demandes. Réessayez dans quelques minutes.`,
    BAD_KEY: `${name} refuse ces identifiants : vérifiez-les et saisissez-les de nouveau.`,
    NOT_ALLOWED: isHelloAsso
      ? 'Cette clé ne permet pas d’encaisser pour cette association : vérifiez le nom de l’association et les droits de la clé.'
      : 'Cette clé Stripe n’a pas les droits nécessaires pour encaisser.',
    NOT_VERIFIED: `${name} n’autorise pas encore ce compte à encaisser : terminez sa vérification chez ${name}.`,
    NOT_FOUND: `${name} ne connaît pas ${isHelloAsso ? 'cette association' : 'ce compte'}.`,
    REFUSED: config.publicUrl.startsWith('https:')
      ? `${name} refuse d’ouvrir un paiement : vérifiez chez ${name} que le compte peut encaisser.`
      : `${name} refuse d’ouvrir un paiement. L’adresse de ce site n’est pas en HTTPS : signalez-le à son administrateur.`,
  };
  return typeset(sentences[reason]);
}
