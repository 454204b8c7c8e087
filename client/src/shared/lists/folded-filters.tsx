import { SimpleGrid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Disclosure } from '../layout/disclosure';

/** `values` are those of its filters: it starts open when one is set, and says how many are. */
export function FoldedFilters({ values, children }: { values: unknown[]; children: ReactNode }): ReactNode {
  const active = values.filter((value) => value !== undefined).length;
  const [startsOpen] = useState(active > 0);
  return (
    <Disclosure summary={active > 0 ? `Filtres (${active})` : 'Filtres'} startsOpen={startsOpen}>
      <SimpleGrid columns={{ base: 1, md: 3 }} gap="3" alignItems="start">
        {children}
      </SimpleGrid>
    </Disclosure>
  );
}
