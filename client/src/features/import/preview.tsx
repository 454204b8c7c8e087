import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { toFailure } from '../../shared/api/failure';
import type { ImportSettings } from '../../shared/api/schema.generated';
import { UNCACHED } from '../../shared/api/uncached';
import { QueryResult } from '../../shared/feedback/query-result';
import { count, quote } from '../../shared/format/text';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { NoteList } from '../../shared/lists/note-list';
import { ApplyForm } from './apply-form';
import { Columns } from './columns';
import {
  useApplyImportMutation,
  useImportPreviewQuery,
  type ImportEventFragment,
  type ImportTotalsFragment,
} from './import.generated';
import { Questions } from './questions';
import { Rows } from './rows';
import { fillableQuestions } from './settings';
import { TierNames } from './tier-names';

interface Props {
  event: ImportEventFragment;
  fileId: string;
  onApplied: (counts: ImportTotalsFragment) => void;
}

export function Preview({ event, fileId, onApplied }: Props): ReactNode {
  const [settings, setSettings] = useState<ImportSettings>({});
  const variables = { eventId: event.id, fileId, settings };
  // Each correction gives thousands of rows that are never needed again.
  const query = useImportPreviewQuery({ variables, ...UNCACHED });
  const [applyImport] = useApplyImportMutation();

  async function apply(fingerprint: string, invite: boolean): Promise<void> {
    try {
      const { data } = await applyImport({ variables: { ...variables, fingerprint, invite } });
      if (data) onApplied(data.applyImport);
    } catch (error) {
      if (toFailure(error).code === 'CONFLICT') await query.refetch();
      throw error;
    }
  }

  return (
    <QueryResult query={query} loadingLabel="Lecture du fichier…">
      {({ importPreview: preview, event: asked }) => {
        const correctable = { preview, settings, onChange: setSettings };
        return (
          <Stack gap="8" aria-busy={query.loading}>
            <Text>
              Aperçu de <b>{quote(preview.fileName)}</b>. Rien n’est enregistré tant que vous n’avez pas
              importé, en bas de cette page.
            </Text>
            <Columns questions={fillableQuestions(asked)} {...correctable} />
            <TierNames event={event} {...correctable} />
            <Questions {...correctable} />
            {preview.warnings.length > 0 && (
              <Section title={count(preview.warnings.length, 'remarque')}>
                <Panel>
                  <NoteList label="Remarques" notes={preview.warnings} />
                </Panel>
              </Section>
            )}
            <Rows preview={preview} />
            <ApplyForm
              preview={preview}
              isCurrent={!query.loading && !query.error}
              onApply={(invite) => apply(preview.fingerprint, invite)}
            />
          </Stack>
        );
      }}
    </QueryResult>
  );
}
