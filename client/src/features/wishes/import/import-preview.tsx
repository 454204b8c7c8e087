import type { ReactNode } from 'react';
import type { FileInput } from '../../../shared/api/schema.generated';
import { UNCACHED } from '../../../shared/api/uncached';
import { useAction } from '../../../shared/api/use-action';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { NoteList } from '../../../shared/lists/note-list';
import { ImportWarnings } from '../../../shared/spreadsheet/import-warnings';
import { PreviewFrame } from '../../../shared/spreadsheet/preview-frame';
import { ImportRows } from './import-rows';
import { useImportWishesMutation, useWishesImportPreviewQuery } from './import.generated';

interface Props {
  eventId: string;
  file: FileInput;
  onBack: () => void;
  onImported: () => void;
}

export function ImportPreview({ eventId, file, onBack, onImported }: Props): ReactNode {
  const variables = { eventId, file };
  const query = useWishesImportPreviewQuery({ variables, ...UNCACHED });
  const [importWishes, { client }] = useImportWishesMutation();
  const preview = query.data?.wishesImportPreview;
  const isRefused = Boolean(preview?.faults.length);
  const changed = preview?.rows.filter(({ isChanged }) => isChanged).length ?? 0;
  const apply = useAction(async () => {
    const { data } = await importWishes({ variables });
    toast(`Vœux importés pour ${count(data?.importWishes ?? changed, 'personne')}`);
    onImported();
    await client.refetchQueries({
      include: 'active',
      onQueryUpdated: ({ queryName }) => queryName !== 'WishesImportPreview',
    });
  });

  return (
    <PreviewFrame
      fileName={file.name}
      query={query}
      apply={apply}
      applyLabel={changed > 0 && !isRefused ? `Importer pour ${count(changed, 'personne')}` : undefined}
      isRefused={isRefused}
      onBack={onBack}
    >
      {({ wishesImportPreview: { faults, warnings, rows } }) => (
        <>
          {faults.length > 0 && (
            <Notice
              status="error"
              title={`${count(faults.length, 'erreur')} à corriger dans le fichier avant d’importer`}
            >
              <NoteList label="Erreurs" notes={faults} />
            </Notice>
          )}
          <ImportWarnings warnings={warnings} />
          {rows.length > 0 && <ImportRows rows={rows} faultyLines={faults.map(({ line }) => line)} />}
          {faults.length === 0 && changed === 0 && (
            <Notice status="info" title="Ce fichier ne change aucun vœu." />
          )}
        </>
      )}
    </PreviewFrame>
  );
}
