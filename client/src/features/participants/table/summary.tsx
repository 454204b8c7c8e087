import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatAmount } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { CheckBox } from '../../../shared/forms/check-box';
import type { RowsProps } from './row-parts';
import type { RowFragment } from './table.generated';

function totalsOf(rows: RowFragment[]): [label: string, cents: number][] {
  const balances = rows.flatMap(({ balance }) => balance ?? []);
  const sum = (amounts: number[]): number => amounts.reduce((total, cents) => total + cents, 0);
  // Kept apart: what one person overpaid settles nobody else's debt.
  return [
    ['Payé', sum(balances.map(({ paidCents }) => paidCents))],
    ['Reste dû', sum(balances.map(({ dueCents }) => Math.max(dueCents, 0)))],
    ['Trop-perçu', sum(balances.map(({ dueCents }) => Math.max(-dueCents, 0)))],
  ];
}

/** How many rows are shown, and their money. Unfiltered, that includes the money of those who cancelled. */
export function Summary({
  sheet: { select },
  view,
  selection,
  all,
}: RowsProps & { all: RowFragment[] }): ReactNode {
  const ids = view.rows.map(({ id }) => id);
  const totals = totalsOf(view.isFiltered ? view.rows : all);
  const people = <span aria-live="polite">{count(ids.length, 'personne')}</span>;
  return (
    <Flex columnGap="4" my="-2" align="center" justify="space-between" wrap="wrap" textStyle="sm">
      {select ? (
        <Box ms="1px">
          <CheckBox
            checked={ids.every((id) => selection.has(id))}
            onChange={({ target }) => select(ids, target.checked)}
          >
            <span>Tout sélectionner ({people})</span>
          </CheckBox>
        </Box>
      ) : (
        <Text py="2">{people}</Text>
      )}
      {totals.some(([, cents]) => cents !== 0) && (
        <Flex columnGap="3" py="1" wrap="wrap" color="fg.muted">
          {view.isFiltered ? 'Pour ces lignes\u00a0:' : 'Au total\u00a0:'}
          {totals
            .filter(([label, cents]) => cents !== 0 || label !== 'Trop-perçu')
            .map(([label, cents]) => (
              <span key={label}>
                {label}{' '}
                <Text as="strong" color="fg" fontWeight="semibold">
                  {formatAmount(cents)}
                </Text>
              </span>
            ))}
        </Flex>
      )}
    </Flex>
  );
}
