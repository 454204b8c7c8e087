import { Button, Stack } from '@chakra-ui/react';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Modal } from '../../shared/dialogs/modal';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import {
  useParticipantDetailsQuery,
  type ParticipantDetailsQueryVariables,
} from './participant-details.generated';
import { ParticipantProfile } from './participant-profile';

interface Props extends ParticipantDetailsQueryVariables {
  name: string;
  onClose: () => void;
}

export function ParticipantDetails({ name, onClose, ...variables }: Props): ReactNode {
  // Kept out of the cache: a consent can be withdrawn, and the server audits some reads.
  const query = useParticipantDetailsQuery({
    variables,
    fetchPolicy: 'no-cache',
    nextFetchPolicy: 'no-cache',
  });
  return (
    <Modal title={name} kind="form" onDismiss={onClose}>
      <QueryResult query={query}>
        {({ event }) =>
          event?.registration ? (
            <Stack gap="5" align="start">
              <ParticipantProfile user={event.registration.user} withHealth={variables.withHealth} />
              {event.registration.user.email && (
                <Button asChild variant="outline">
                  <a href={`mailto:${encodeURIComponent(event.registration.user.email).replace('%40', '@')}`}>
                    <Mail />
                    Contacter
                  </a>
                </Button>
              )}
            </Stack>
          ) : (
            <Notice status="warning" title="Cette inscription n’existe plus." />
          )
        }
      </QueryResult>
    </Modal>
  );
}
