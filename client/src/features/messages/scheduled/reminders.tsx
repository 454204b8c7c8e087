import { Flex, Text } from '@chakra-ui/react';
import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatRelative } from '../../../shared/format/dates';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Fact } from '../../../shared/layout/fact';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import { PagedList } from '../../../shared/lists/paged-list';
import { describeDueTime } from '../summary/describe-due-time';
import { useAutomaticRemindersQuery, type AutomaticReminderFragment } from './reminders.generated';

function lookOf({ sentAt, skipReason }: AutomaticReminderFragment, areOn: boolean): StatusLook {
  if (sentAt) return { label: `Envoyé ${formatRelative(sentAt)}`, color: 'green' };
  if (skipReason) return { label: 'Non envoyé', color: 'yellow' };
  return areOn ? { label: 'Programmé', color: 'blue' } : { label: 'Désactivé', color: 'gray' };
}

export function Reminders({ eventId, timeZone }: { eventId: string; timeZone: string }): ReactNode {
  const query = useAutomaticRemindersQuery({ variables: { eventId } });
  const editLink = (
    <ButtonLink variant="outline" to={`/events/${eventId}?tab=ultimate-ai&section=communications`}>
      Modifier les rappels
    </ButtonLink>
  );
  return (
    <Section title="Rappels automatiques" actions={editLink}>
      <QueryResult query={query}>
        {({ event, communicationSettings: { autoReminders } }) => (
          <>
            {!autoReminders && (
              <Notice status="info" title="Les rappels automatiques sont désactivés dans les paramètres." />
            )}
            <PagedList
              label="Rappels automatiques"
              items={event?.reminders?.filter(({ isAutomated }) => isAutomated) ?? []}
              pageName="reminders"
              empty={<Text color="fg.muted">Aucun rappel automatique.</Text>}
            >
              {(reminder) => (
                <Panel gap="2" textStyle="sm">
                  <Flex columnGap="3" rowGap="1" justify="space-between" align="center" wrap="wrap">
                    <Text fontWeight="semibold">{describeDueTime(reminder, timeZone)}</Text>
                    <StatusBadge {...lookOf(reminder, autoReminders)} />
                  </Flex>
                  <Text lineClamp="2" color="fg.muted">
                    {reminder.message}
                  </Text>
                  {reminder.skipReason && <Fact icon={CircleSlash}>{reminder.skipReason}</Fact>}
                </Panel>
              )}
            </PagedList>
          </>
        )}
      </QueryResult>
    </Section>
  );
}
