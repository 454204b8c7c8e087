import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import { Pagination } from '../../../shared/lists/pagination';
import { useLocalPage } from '../../../shared/lists/use-local-page';
import { numberNames } from '../describe-wishes';
import { Hint } from '../hint';
import type { WishesImportRowFragment } from './import.generated';

const PAGE_SIZE = 5;
const FAULTY: StatusLook = { label: 'À corriger', color: 'red' };

function describeEffect({ isChanged, hadWishes }: WishesImportRowFragment): StatusLook {
  if (!isChanged) return { label: 'Sans changement', color: 'gray' };
  return hadWishes
    ? { label: 'Modifie ses vœux', color: 'yellow' }
    : { label: 'Premiers vœux', color: 'green' };
}

function ImportRow({ row, isFaulty }: { row: WishesImportRowFragment; isFaulty: boolean }): ReactNode {
  return (
    <Panel as="li" gap="1" p="3" md={{ p: '3' }} textStyle="sm">
      <Flex gap="2" justify="space-between" align="start" wrap="wrap">
        <Text fontWeight="semibold" minW="0">
          Ligne {row.line} · {row.name}
        </Text>
        <StatusBadge {...(isFaulty ? FAULTY : describeEffect(row))} />
      </Flex>
      {/* What was read of a faulty row would mislead: an unknown choice shifts the next ones. */}
      {!isFaulty && (
        <>
          {row.choices.length > 0 && <Text>{numberNames(row.choices)}</Text>}
          {row.limits.map((limit) => (
            <Hint key={limit}>{limit}</Hint>
          ))}
        </>
      )}
    </Panel>
  );
}

interface Props {
  rows: WishesImportRowFragment[];
  faultyLines: (number | null)[];
}

export function ImportRows({ rows, faultyLines }: Props): ReactNode {
  const { shown, paging } = useLocalPage(rows, PAGE_SIZE);

  return (
    <Stack gap="3">
      <Heading as="h3">{count(rows.length, 'personne')}</Heading>
      <Stack as="ul" aria-label="Vœux du fichier">
        {shown.map((row) => (
          <ImportRow key={row.line} row={row} isFaulty={faultyLines.includes(row.line)} />
        ))}
      </Stack>
      <Pagination label="Vœux du fichier" {...paging} />
    </Stack>
  );
}
