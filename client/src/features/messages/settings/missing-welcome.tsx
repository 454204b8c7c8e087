import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice, Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { useCreateTemplate } from '../../../shared/messages/use-create-template';
import { useWelcomeSourcesQuery } from './settings.generated';

function CreateButton({ eventId, ...texts }: { eventId: string; title: string; content: string }): ReactNode {
  const createTemplate = useCreateTemplate(eventId);
  const create = useAction(async () => {
    await createTemplate({ ...texts, type: 'WELCOME' });
    toast('Modèle de bienvenue créé');
  });
  return (
    <>
      <Button variant="outline" colorPalette="gray" disabled={create.isRunning} onClick={create.run}>
        Créer le modèle
      </Button>
      <FailureNotice failure={create.failure} />
    </>
  );
}

export function MissingWelcome({ eventId }: { eventId: string }): ReactNode {
  return (
    <Notice status="info" title="Aucun message de bienvenue ne part.">
      Il faut à l’événement un modèle de type «&nbsp;Bienvenue&nbsp;» sans date d’envoi.
      <QueryResult query={useWelcomeSourcesQuery({ variables: { eventId } })}>
        {({ platformTemplates }) => {
          const source = platformTemplates.find(({ type }) => type === 'WELCOME');
          return source && <CreateButton eventId={eventId} title={source.title} content={source.content} />;
        }}
      </QueryResult>
    </Notice>
  );
}
