import { Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { DataTable, type TableData } from '../../../shared/charts/data-table';
import { formatAmount } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { METHODS } from '../../../shared/payment-methods';
import type { EventFinancesFragment } from './overview.generated';

function tablesOf({ byTier, byMethod, memberships, donations }: EventFinancesFragment): TableData[] {
  const sides = [
    { ...memberships, label: count(memberships.count, 'adhésion') },
    { ...donations, label: count(donations.count, 'don') },
  ];
  return [
    {
      title: 'Par tarif',
      columns: ['Tarif', 'Attendu', 'Encaissé', 'Reste'],
      rows: byTier.map(({ name, totals }) => [
        name,
        totals.expectedCents,
        totals.receivedCents,
        totals.outstandingCents,
      ]),
    },
    {
      title: 'Remboursements par tarif',
      columns: ['Tarif', 'Remboursé', 'À rembourser'],
      rows: byTier
        .filter(({ totals }) => totals.refundedCents > 0 || totals.toRefundCents > 0)
        .map(({ name, totals }) => [name, totals.refundedCents, totals.toRefundCents]),
    },
    {
      title: 'Par moyen de paiement',
      columns: ['Moyen', 'Encaissé', 'Remboursé'],
      rows: byMethod.map(({ method, receivedCents, refundedCents }) => [
        METHODS[method],
        receivedCents,
        refundedCents,
      ]),
    },
    {
      title: 'Dont adhésions et dons',
      columns: ['Nature', 'Attendu', 'Encaissé'],
      rows: sides
        .filter((side) => side.count > 0)
        .map(({ label, expectedCents, receivedCents }) => [label, expectedCents, receivedCents]),
    },
  ];
}

export function Breakdown({ finances }: { finances: EventFinancesFragment }): ReactNode {
  return tablesOf(finances)
    .filter(({ rows }) => rows.length > 0)
    .map((table) => (
      <Panel key={table.title} gap="2">
        <Heading as="h3" size="md">
          {table.title}
        </Heading>
        <DataTable {...table} format={formatAmount} />
      </Panel>
    ));
}
