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

function describeEffect({ isChanged, hadWishes }: WishesImportRowFragment): StatusLook {
  if (!isChanged) return { label: 'Sans changement', color: 'gray' };
  return hadWishes
    ? { label: 'Modifie ses vœux', color: 'yellow' }
    : { label: 'Premiers vœux', color: 'green' };
}

export function ImportRows({ rows }: { rows: WishesImportRowFragment[] }): ReactNode {
  const { shown, paging } = useLocalPage(rows, PAGE_SIZE);

  return (
    <Stack gap="3">
      <Heading as="h3">{count(rows.length, 'personne')}</Heading>
      <Stack as="ul" aria-label="Vœux du fichier">
        {shown.map((row) => (
          <Panel as="li" key={row.line} gap="1" p="3" md={{ p: '3' }} textStyle="sm">
            <Flex gap="2" justify="space-between" align="start" wrap="wrap">
              <Text fontWeight="semibold" minW="0">
                Ligne {row.line} · {row.name}
              </Text>
              <StatusBadge {...describeEffect(row)} />
            </Flex>
            {row.choices.length > 0 && <Text>{numberNames(row.choices)}</Text>}
            {row.limits.map((limit) => (
              <Hint key={limit}>{limit}</Hint>
            ))}
          </Panel>
        ))}
      </Stack>
      <Pagination label="Vœux du fichier" {...paging} />
    </Stack>
  );
}
