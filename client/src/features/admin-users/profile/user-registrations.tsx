import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatEventDay } from '../../../shared/format/dates';
import { ButtonLink } from '../../../shared/layout/button-link';
import { LinkRow } from '../../../shared/layout/link-row';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { PagedList } from '../../../shared/lists/paged-list';
import { describeRegistration } from '../../../shared/registration-status';
import { useMay } from '../../../shared/session/use-viewer';
import type { UserProfileFragment, UserRegistrationFragment } from './profile.generated';

function RegistrationRow({ registration }: { registration: UserRegistrationFragment }): ReactNode {
  const { id, event } = registration;
  const content = (
    <Flex
      w="full"
      columnGap="3"
      rowGap="1"
      justify="space-between"
      align={{ base: 'start', sm: 'center' }}
      direction={{ base: 'column', sm: 'row' }}
    >
      <Box minW="0">
        <Text fontWeight="semibold">{event?.title ?? 'Événement inaccessible'}</Text>
        {event && (
          <Text textStyle="sm" color="fg.muted">
            {formatEventDay(event)}
          </Text>
        )}
      </Box>
      <StatusBadge {...describeRegistration(registration)} />
    </Flex>
  );
  if (!event) return <Panel>{content}</Panel>;
  const detail = event.viewerCan.manageRegistrations ? `/manage/participants/${id}` : '';
  return <LinkRow to={`/events/${event.id}${detail}`}>{content}</LinkRow>;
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
        {(registration) => <RegistrationRow registration={registration} />}
      </PagedList>
    </Section>
  );
}
