import { Button } from '@chakra-ui/react';
import { PartyPopper } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { ButtonLink } from '../../shared/layout/button-link';
import { Section } from '../../shared/layout/section';
import { useQueryString } from '../../shared/url/use-url-state';
import { describeCounts } from './describe-counts';
import { FileDrop } from './file-drop';
import type { ImportEventFragment, ImportTotalsFragment } from './import.generated';
import { Preview } from './preview';

const reveal = (result: HTMLElement | null): void => result?.focus();

/** From a file to its preview, then to the result. The file is in the address, so a reload keeps it. */
export function ImportPeople({ event }: { event: ImportEventFragment }): ReactNode {
  const [params, setParams] = useQueryString();
  const [result, setResult] = useState<ImportTotalsFragment>();
  const fileId = params.get('file');

  function finish(counts?: ImportTotalsFragment): void {
    setResult(counts);
    setParams(new URLSearchParams(), { replace: true });
  }

  return (
    <Section
      title="Importer des participants"
      actions={
        (fileId ?? result) && (
          <Button variant="outline" onClick={() => finish()}>
            Choisir un autre fichier
          </Button>
        )
      }
    >
      {result ? (
        <div ref={reveal} tabIndex={-1} role="status" style={{ outline: 'none' }}>
          <EmptyState icon={PartyPopper} title="Import terminé" description={`${describeCounts(result)}.`}>
            <ButtonLink to={`/events/${event.id}/manage/participants`}>Voir les participants</ButtonLink>
          </EmptyState>
        </div>
      ) : fileId ? (
        <Preview key={fileId} event={event} fileId={fileId} onApplied={finish} />
      ) : (
        <FileDrop
          eventId={event.id}
          onUploaded={(file) => setParams(new URLSearchParams({ file }), { replace: true })}
        />
      )}
    </Section>
  );
}
