import { ofName } from '../../../kernel/french.js';
import type { Payee } from '../accounts/payee.js';
import type { Standing } from '../standing/standing.js';

/** A letter's paragraphs, one for each way of paying. */
export function howToPay({ terms, account, reference }: Standing, payee: Payee | null): string[] {
  const accepts = (method: 'TRANSFER' | 'CHEQUE' | 'CASH'): boolean => terms.offlineMethods.includes(method);
  const paragraphs = [
    account && 'En ligne\u00a0: depuis la page de votre inscription.',
    accepts('TRANSFER') &&
      payee?.iban &&
      `Par virement à ${payee.name}, avec la référence ${reference}\u00a0:\n${payee.iban}`,
    accepts('CHEQUE') &&
      payee &&
      `Par chèque à l’ordre ${ofName(payee.name)}, avec la référence ${reference} au dos${payee.address ? `\u00a0:\n${payee.address}` : '.'}`,
    accepts('CASH') && 'En espèces, auprès de l’équipe.',
    payee
      ? payee.instructions
      : terms.offlineMethods.length > 0 && `Votre référence de paiement est ${reference}.`,
  ];
  return paragraphs.filter((paragraph) => typeof paragraph === 'string');
}
