import { ChartPie, Settings2, Users } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Overview } from '../../features/treasury/overview/overview';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { ManageFrame } from './manage-frame';

const Accounts = lazy(() => import('../../features/ledger/accounts/accounts'));
const OwedAccounts = lazy(() => import('../../features/ledger/accounts/owed-accounts'));
const Settings = lazy(() => import('../../features/treasury/settings/settings'));

export default function PaymentsPage(): ReactNode {
  return (
    <ManageFrame title="Paiements" needs="manageMoney">
      {({ id }) => (
        <UrlTabs
          label="Paiements"
          tabs={[
            {
              id: 'overview',
              label: 'Bilan',
              icon: ChartPie,
              content: <Overview eventId={id} owed={<OwedAccounts eventId={id} />} />,
            },
            { id: 'accounts', label: 'Comptes', icon: Users, content: <Accounts eventId={id} /> },
            { id: 'settings', label: 'Réglages', icon: Settings2, content: <Settings eventId={id} /> },
          ]}
        />
      )}
    </ManageFrame>
  );
}
