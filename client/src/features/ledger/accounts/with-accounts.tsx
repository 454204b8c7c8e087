import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { alphabetically } from '../../../shared/format/text';
import { isAccount, type Account } from '../team/account';
import { useFollowRefunds } from '../team/use-follow-refunds';
import { useMoneyAccountsQuery } from './accounts.generated';

interface Props {
  eventId: string;
  children: (accounts: Account[]) => ReactNode;
}

/** Reads everyone's account, in the order of their names. */
export function WithAccounts({ eventId, children }: Props): ReactNode {
  const query = useMoneyAccountsQuery({ variables: { eventId } });
  const rows = query.data?.event?.registrations ?? [];
  useFollowRefunds(rows.reduce((sum, { payment }) => sum + (payment?.refundingCents ?? 0), 0));
  return (
    <QueryResult query={query}>
      {({ event }) =>
        children(
          (event?.registrations ?? [])
            .filter(isAccount)
            .sort((a, b) => alphabetically(a.user.displayName, b.user.displayName)),
        )
      }
    </QueryResult>
  );
}
