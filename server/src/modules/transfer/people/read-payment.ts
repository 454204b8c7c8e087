import { type DecimalMark, readAmount } from '../values/amount.js';
import { readStatusWord, readYesNo, type StatusWord } from '../values/words.js';
import type { MappedRow } from './mapped-row.js';
import type { Person } from './reading.js';

const STATUSES: Record<StatusWord, Person['status']> = {
  confirmed: 'Confirmed',
  pending: 'Pending',
  unpaid: 'Pending',
  waiting: 'Waiting List',
  cancelled: 'Cancelled',
  refunded: 'Cancelled',
};
const BAD_AMOUNT = 'ce n’est pas un montant en euros utilisable';
const BAD_ANSWER = 'oui ou non était attendu';

/** « Payé » holds cents or a word. Beside a price, a bare 1 or 0 is a yes or a no. */
function readPaid(row: MappedRow, mark: DecimalMark): number | StatusWord | null {
  const parse = (text: string): number | StatusWord | undefined => {
    const cents = readAmount(row.cell('paid'), mark);
    const answer = cents === undefined || row.has('price') ? readYesNo(text) : undefined;
    if (answer !== undefined) return answer ? 'confirmed' : 'unpaid';
    const word = readStatusWord(text);
    return cents ?? (word === 'pending' ? 'unpaid' : word);
  };
  return row.read('paid', parse, BAD_AMOUNT);
}

export function readPayment(row: MappedRow, mark: DecimalMark): Pick<Person, 'paidCents' | 'status'> {
  const price = row.read('price', () => readAmount(row.cell('price'), mark), BAD_AMOUNT);
  const paid = readPaid(row, mark);
  const stated = row.read('status', readStatusWord, 'ce statut est inconnu');
  const valid = row.read('valid', readYesNo, BAD_ANSWER);
  const refunded = row.read('refunded', readYesNo, BAD_ANSWER);
  if (refunded || stated === 'refunded' || paid === 'refunded') return { paidCents: 0, status: 'Cancelled' };

  const paidWord = typeof paid === 'string' ? paid : null;
  const word = valid === false ? 'cancelled' : (stated ?? paidWord ?? (valid ? 'confirmed' : 'pending'));
  const status = STATUSES[word];
  if (typeof paid === 'number') return { paidCents: paid, status };

  // A price is money received only where the file says so. An empty « Payé » does not.
  const payment = row.has('paid') ? paidWord : word;
  if (price === 0 || payment === 'unpaid' || stated === 'unpaid') return { paidCents: 0, status };
  if (payment !== 'confirmed') return { paidCents: null, status };
  if (price !== null && row.text('discount') && readAmount(row.cell('discount'), mark) !== 0) {
    row.warn('discount', 'cette réduction n’est pas déduite du prix ; vérifiez le montant payé');
  }
  return { paidCents: price, status };
}
