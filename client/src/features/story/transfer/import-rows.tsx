import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count, quote } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Pagination } from '../../../shared/lists/pagination';
import { useLocalPage } from '../../../shared/lists/use-local-page';
import { GENDERS } from '../characters/character-labels';
import type { CharacterImportRowFragment } from './transfer.generated';

const PAGE_SIZE = 5;

interface Props {
  rows: CharacterImportRowFragment[];
  newFactions: string[];
}

export function ImportRows({ rows, newFactions }: Props): ReactNode {
  const { shown, paging } = useLocalPage(rows, PAGE_SIZE);
  const known = rows.filter(({ isNew }) => !isNew).length;
  return (
    <Stack gap="3">
      <Heading as="h3">
        {count(rows.length, 'personnage')}
        {known > 0 && `, dont ${count(known, 'déjà présent', 'déjà présents')}`}
      </Heading>
      {newFactions.length > 0 && (
        <Text textStyle="sm">
          {count(newFactions.length, 'faction sera créée', 'factions seront créées')}&nbsp;:{' '}
          {newFactions.map(quote).join(', ')}.
        </Text>
      )}
      <Stack as="ul" aria-label="Personnages du fichier">
        {shown.map((row) => (
          <Row key={row.line} {...row} />
        ))}
      </Stack>
      <Pagination label="Personnages du fichier" {...paging} />
    </Stack>
  );
}

function Row(row: CharacterImportRowFragment): ReactNode {
  return (
    <Panel as="li" gap="1" p="3" md={{ p: '3' }} textStyle="sm">
      <Flex gap="2" justify="space-between" align="start">
        <Text fontFamily="heading" fontWeight="semibold" textStyle="md" minW="0">
          {row.name}
        </Text>
        {!row.isNew && <StatusBadge label="Déjà présent" color="gray" />}
      </Flex>
      <Text color="fg.muted">
        {[`Ligne ${row.line}`, GENDERS[row.gender].label, ...row.factions].join(' · ')}
      </Text>
      {row.description && (
        <Text lineClamp={4}>
          <b>Public&nbsp;:</b> {row.description}
        </Text>
      )}
      {row.secrets.map((secret, index) => (
        <Text key={index} lineClamp={2}>
          <Text as="b" color="accent.fg">
            Secret&nbsp;:
          </Text>{' '}
          {secret}
        </Text>
      ))}
    </Panel>
  );
}
