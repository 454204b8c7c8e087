import { Box, Flex, Text } from '@chakra-ui/react';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextLink } from '../../../shared/admin/text-link';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { formatEventDay } from '../../../shared/format/dates';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { PagedList } from '../../../shared/lists/paged-list';
import { describeRegistration } from '../../../shared/registration-status';
import { useMay } from '../../../shared/session/use-viewer';
import { Namesakes } from './namesakes';
import type { UserProfileFragment, UserRegistrationFragment } from './profile.generated';
import { SheetCheckDialog } from './sheet-check-dialog';

interface RowProps {
  person: UserProfileFragment;
  registration: UserRegistrationFragment;
}

function RegistrationRow({ person, registration }: RowProps): ReactNode {
  const { id, event } = registration;
  const detail = event?.viewerCan.manageRegistrations ? `/manage/participants/${id}` : '';
  return (
    <Panel gap="2" p="3" md={{ p: '3', flexDirection: 'row', alignItems: 'center', gap: '4' }}>
      <Flex flex="1" minW="0" gap="3" justify="space-between" align="center">
        <Box minW="0">
          <Text fontWeight="semibold">
            {event ? (
              <TextLink to={`/events/${event.id}${detail}`}>{event.title}</TextLink>
            ) : (
              'Événement inaccessible'
            )}
          </Text>
          {event && (
            <Text textStyle="sm" color="fg.muted">
              {formatEventDay(event)}
            </Text>
          )}
        </Box>
        <StatusBadge {...describeRegistration(registration)} />
      </Flex>
      {event && (
        <DialogButton
          variant="outline"
          dialog={(close) => (
            <SheetCheckDialog person={person} registrationId={id} event={event} onClose={close} />
          )}
        >
          <BookOpen />
          Où en est sa fiche&nbsp;?
        </DialogButton>
      )}
    </Panel>
  );
}

export function UserRegistrations({ person }: { person: UserProfileFragment }): ReactNode {
  const ownedEvents = useMay()('events.moderate') && person.kind === 'CLAIMED' && (
    <ButtonLink to={`/admin/events?owner=${person.id}`} variant="outline">
      Événements qui lui appartiennent
    </ButtonLink>
  );
  return (
    <Section title="Inscriptions" actions={ownedEvents}>
      <PagedList
        label="Inscriptions"
        items={person.registrations}
        pageSize={5}
        pageName="registrations"
        empty={<Text color="fg.muted">Aucune inscription.</Text>}
      >
        {(registration) => <RegistrationRow person={person} registration={registration} />}
      </PagedList>
      {person.kind === 'CLAIMED' && person.user.email && (
        <Namesakes name={person.user.displayName} email={person.user.email} />
      )}
    </Section>
  );
}
