import { useState, type ReactNode } from 'react';
import type { CharacterColumnInput, FileInput } from '../../../shared/api/schema.generated';
import { UNCACHED } from '../../../shared/api/uncached';
import { useAction } from '../../../shared/api/use-action';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { ImportWarnings } from '../../../shared/spreadsheet/import-warnings';
import { PreviewFrame } from '../../../shared/spreadsheet/preview-frame';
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
  const query = useCharactersImportPreviewQuery({ variables, ...UNCACHED });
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

  return (
    <PreviewFrame
      fileName={file.name}
      query={query}
      apply={apply}
      applyLabel={added > 0 ? `Importer ${count(added, 'personnage')}` : undefined}
      isRefused={Boolean(preview?.refusal)}
      onBack={onBack}
    >
      {({ charactersImportPreview: { columns: found, warnings, rows, newFactions, refusal } }) => (
        <>
          <ImportColumns found={found} chosen={columns} onChange={setColumns} />
          <ImportWarnings warnings={warnings} />
          {rows.length > 0 && <ImportRows rows={rows} newFactions={newFactions} />}
          {refusal && <Notice status="warning" title={refusal} />}
        </>
      )}
    </PreviewFrame>
  );
}
