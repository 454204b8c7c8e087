import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { ActionButton } from '../../../shared/action-button';
import { toast } from '../../../shared/feedback/toasts';
import { formatRelative } from '../../../shared/format/dates';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { useDismissPaymentAlertMutation, type PaymentAlertsFragment } from './overview.generated';

export function Alerts({ event }: { event: PaymentAlertsFragment }): ReactNode {
  const { pathname } = useLocation();
  const [dismiss] = useDismissPaymentAlertMutation({ onCompleted: () => toast('Alerte classée') });
  if (!event.paymentAlerts?.length) return null;
  return (
    <Section title="À vérifier">
      <Stack as="ul" gap="2.5">
        {event.paymentAlerts.map(({ id, text, createdAt, registration }) => (
          <Panel as="li" key={id} gap="2" borderStartWidth="3px" borderStartColor="yellow.focusRing">
            <Text textStyle="sm" color="fg.muted">
              <Text as="strong" color="fg">
                {registration.user.displayName}
              </Text>{' '}
              · {formatRelative(createdAt)}
            </Text>
            <Text textStyle="sm">{text}</Text>
            <Flex gap="2" wrap="wrap">
              <Button asChild variant="outline">
                <Link
                  to={`/events/${event.id}/manage/participants/${registration.id}`}
                  state={{ list: pathname }}
                >
                  Voir son compte
                </Link>
              </Button>
              <ActionButton perform={() => dismiss({ variables: { id } })}>Classer l’alerte</ActionButton>
            </Flex>
          </Panel>
        ))}
      </Stack>
    </Section>
  );
}
