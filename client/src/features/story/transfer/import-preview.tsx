import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import type { CharacterColumnInput, FileInput } from '../../../shared/api/schema.generated';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice, Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { count, quote } from '../../../shared/format/text';
import { NoteList } from '../../../shared/lists/note-list';
import { ImportColumns } from './import-columns';
import { ImportRows } from './import-rows';
import { useCharactersImportPreviewQuery, useImportCharactersMutation } from './transfer.generated';

interface Props {
  eventId: string;
  file: FileInput;
  onBack: () => void;
  onImported: () => void;
}

export function ImportPreview({ eventId, file, onBack, onImported }: Props): ReactNode {
  const [columns, setColumns] = useState<CharacterColumnInput[]>();
  const variables = { eventId, file, columns };
  // The cache would key each answer by the whole file.
  const query = useCharactersImportPreviewQuery({
    variables,
    fetchPolicy: 'no-cache',
    nextFetchPolicy: 'no-cache',
  });
  const [importCharacters, { client }] = useImportCharactersMutation();
  const preview = (query.data ?? query.previousData)?.charactersImportPreview;
  const added = preview?.rows.filter(({ isNew }) => isNew).length ?? 0;
  const apply = useAction(async () => {
    await importCharacters({ variables });
    toast(count(added, 'personnage importé', 'personnages importés'));
    onImported();
    await client.refetchQueries({
      include: 'active',
      onQueryUpdated: ({ queryName }) => queryName !== 'CharactersImportPreview',
    });
  });
  const failure = query.error && toFailure(query.error);
  // Trying again would not make the file readable.
  const isUnreadable = !preview && ['VALIDATION', 'LIMIT_REACHED'].includes(failure?.code ?? '');

  return (
    <Stack gap="6" aria-busy={query.loading}>
      <Text>
        Aperçu de <b>{quote(file.name)}</b>. Rien n’est encore enregistré.
      </Text>
      {isUnreadable ? (
        <FailureNotice failure={failure} />
      ) : (
        <QueryResult query={query} loadingLabel="Lecture du fichier…">
          {({ charactersImportPreview: { columns: found, warnings, rows, newFactions, refusal } }) => (
            <>
              <ImportColumns found={found} chosen={columns} onChange={setColumns} />
              {warnings.length > 0 && (
                <Stack gap="3">
                  <Heading as="h3">{count(warnings.length, 'remarque')}</Heading>
                  <NoteList label="Remarques" notes={warnings} />
                </Stack>
              )}
              {rows.length > 0 && <ImportRows rows={rows} newFactions={newFactions} />}
              {refusal && <Notice status="warning" title={refusal} />}
            </>
          )}
        </QueryResult>
      )}
      <FailureNotice failure={apply.failure} />
      <Flex gap="3" justify="end" direction={{ base: 'column-reverse', sm: 'row' }}>
        <Button variant="outline" colorPalette="gray" onClick={onBack}>
          Choisir un autre fichier
        </Button>
        {added > 0 && (
          <Button
            disabled={query.loading || Boolean(failure ?? preview?.refusal) || apply.isRunning}
            loading={apply.isRunning}
            loadingText="Import en cours"
            onClick={apply.run}
          >
            Importer {count(added, 'personnage')}
          </Button>
        )}
      </Flex>
    </Stack>
  );
}
