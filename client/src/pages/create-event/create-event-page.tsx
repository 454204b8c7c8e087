import { Flex, Stack } from '@chakra-ui/react';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { ImportArchive } from '../../features/archive/import-archive';
import { CopyWizard } from '../../features/events/wizard/copy-wizard';
import { EventWizard } from '../../features/events/wizard/event-wizard';
import { LimitsCard } from '../../features/events/wizard/limits-card';
import { SourcePicker } from '../../features/events/wizard/source-picker';
import { OrganizerRequest } from '../../features/role-requests/organizer-request';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { Page } from '../../shared/layout/page';
import { useCreateEventPageQuery, type CreateEventPageQuery } from './create-event-page.generated';

export default function CreateEventPage(): ReactNode {
  const query = useCreateEventPageQuery();
  const sourceId = useSearchParams()[0].get('from');
  const mayCreate = query.data?.eventCreation.refusal === null;
  return (
    <Page
      title="Créer un Événement"
      lead={mayCreate ? 'Un titre suffit pour commencer\u00a0: tout se modifie ensuite.' : undefined}
      actions={
        mayCreate && (
          <Flex gap="2" direction={{ base: 'column', sm: 'row' }} w={{ base: 'full', sm: 'auto' }}>
            <OtherStart isCopy={Boolean(sourceId)} />
            <ImportArchive />
          </Flex>
        )
      }
    >
      <QueryResult query={query} of="des limites">
        {(data) => (
          <Stack gap="4">
            <Creation {...data} sourceId={sourceId} />
          </Stack>
        )}
      </QueryResult>
    </Page>
  );
}

function OtherStart({ isCopy }: { isCopy: boolean }): ReactNode {
  const { pathname } = useLocation();
  return isCopy ? (
    <ButtonLink to={pathname} variant="outline">
      Partir d’une page blanche
    </ButtonLink>
  ) : (
    <DialogButton variant="outline" dialog={(close) => <SourcePicker onClose={close} />}>
      <Copy />
      Partir d’une copie
    </DialogButton>
  );
}

function Creation({
  me,
  eventCreation: { isOrganizer, refusal, quota },
  sourceId,
}: CreateEventPageQuery & { sourceId: string | null }): ReactNode {
  if (!me || (refusal && !isOrganizer)) {
    return (
      <>
        <Notice status="warning" title="Vous n’avez pas les permissions pour créer des événements.">
          {refusal}
        </Notice>
        <OrganizerRequest />
      </>
    );
  }
  return (
    <>
      {refusal && <Notice status="warning" title="Limite mensuelle de création d’événements atteinte." />}
      <LimitsCard quota={quota} />
      {!refusal &&
        (sourceId ? (
          <CopyWizard key={sourceId} userId={me.id} sourceId={sourceId} />
        ) : (
          <EventWizard userId={me.id} />
        ))}
    </>
  );
}
