import { Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { CharacterColumnInput, CharacterField } from '../../../shared/api/schema.generated';
import { count, quote, shorten } from '../../../shared/format/text';
import { Choice } from '../../../shared/forms/choice';
import { FIELD_LABELS, giveField } from './column-fields';
import type { CharacterColumnFragment } from './transfer.generated';

const OPTIONS = [
  { value: '', label: 'Ne pas importer' },
  ...Object.entries(FIELD_LABELS).map(([value, label]) => ({ value, label })),
];

interface Props {
  found: CharacterColumnFragment[];
  /** Runs ahead of `found` while a new preview loads. */
  chosen: CharacterColumnInput[] | undefined;
  onChange: (columns: CharacterColumnInput[]) => void;
}

export function ImportColumns({ found, chosen, onChange }: Props): ReactNode {
  const read = chosen ?? found.flatMap(({ index, field }) => (field ? { index, field } : []));
  return (
    <Stack gap="3">
      <Heading as="h3">
        {count(read.length, 'colonne lue', 'colonnes lues')} sur {found.length}
      </Heading>
      <Text textStyle="sm" color="fg.muted">
        Le nom, la description publique et la faction pourront être lus par d’autres joueurs&nbsp;: n’y mettez
        aucun secret.
      </Text>
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        {found.map(({ index, title, sample }) => (
          <Choice
            key={index}
            label={title ? quote(shorten(title)) : `Colonne ${index + 1}`}
            hint={sample ? `Exemple\u00a0: ${shorten(sample)}` : 'Colonne vide'}
            options={OPTIONS}
            value={read.find((column) => column.index === index)?.field ?? ''}
            onChange={(field) => onChange(giveField(read, index, (field || null) as CharacterField | null))}
          />
        ))}
      </SimpleGrid>
    </Stack>
  );
}
