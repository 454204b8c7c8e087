import { matchesSearch } from '../../../shared/format/text';

interface Findable {
  user: { displayName: string };
  payment: { reference: string };
}

/** By a piece of a name or a reference, or by a whole line of a bank statement that holds one. */
export function findAccounts<Row extends Findable>(rows: Row[], search: string): Row[] {
  // Banks cut a reference with spaces, and change its case.
  const packed = search.toUpperCase().replace(/[^A-Z\d]/g, '');
  const referenced = rows.filter(({ payment }) => packed.includes(payment.reference));
  if (referenced.length > 0) return referenced;
  const named = rows.filter(({ user, payment }) =>
    matchesSearch(`${user.displayName} ${payment.reference}`, search),
  );
  return named.length > 0 ? named : rows.filter(({ user }) => matchesSearch(search, user.displayName));
}
