import { counted, ofName, quoted } from '../../../kernel/french.js';
import { formatAmount } from '../../../kernel/money.js';
import type { Action, Facts } from './action.js';

const money = (describe: Action['describe'], more: Partial<Action> = {}): Action => ({
  area: 'MONEY',
  describe,
  ...more,
});

const LINE_NAMES = {
  CHARGE: 'un supplément',
  DISCOUNT: 'une remise',
  PAYMENT: 'un paiement',
  REFUND: 'un remboursement',
};

function describeLine({ kind, cents, person }: Facts, manner = ''): string {
  return `a ${cents < 0 ? 'annulé' : 'enregistré'} ${LINE_NAMES[kind]}${manner} de ${formatAmount(Math.abs(cents))} pour ${person}`;
}

export const MONEY_ACTIONS: Record<string, Action> = {
  'ledger.written': money(describeLine),
  'ledger.synced': money((facts) => describeLine(facts, ' en ligne'), { isAutomatic: true }),
  'refund.asked': money(
    ({ cents, person }) => `a demandé un remboursement de ${formatAmount(cents)} pour ${person}`,
  ),
  'payment_terms.updated': money(() => 'a modifié les conditions de paiement'),
  'payee.updated': money(() => 'a modifié les coordonnées de paiement'),
  'payment_account.connected': money(() => 'a relié un compte de paiement en ligne'),
  'payment_account.disconnected': money(() => 'a retiré le compte de paiement en ligne'),
  'payment_alert.dismissed': money(
    ({ person }) => `a classé un signalement sur le paiement ${ofName(person)}`,
  ),
  'payments.reminded': money(({ count }) => `a relancé ${counted(count, 'paiement')}`),
  'accounts.exported': money(({ list }) => `a exporté le fichier comptable ${quoted(list)}`),
  'membership.waived': money(() => 'a indiqué que l’adhésion est déjà réglée', { isDetail: true }),
  'membership.charged': money(() => 'a indiqué que l’adhésion est à régler', { isDetail: true }),
  'donation.set': money(
    ({ cents }) => (cents > 0 ? `a choisi un don de ${formatAmount(cents)}` : 'a retiré le don'),
    {
      isDetail: true,
    },
  ),
};
