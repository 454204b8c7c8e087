import { Heading, Text, VStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { Curtain } from '../../shared/layout/curtain';
import { Panel } from '../../shared/layout/panel';
import { QrCode } from '../../shared/qr-code';
import type { TicketFragment } from './ticket.generated';

export function Ticket({ registration }: { registration: TicketFragment }): ReactNode {
  const { ticketUrl, checkedInAt, user, event } = registration;
  if (!ticketUrl || !event || event.displayStatus === 'CANCELLED') return null;
  return (
    <Panel as="section" aria-label="Billet" p={{ base: '0', md: '0' }} gap="0" overflow="hidden">
      <Curtain p="4" _print={{ color: 'fg', bg: 'none' }}>
        <Heading>Billet</Heading>
        <Text maxW="full">{user.displayName}</Text>
      </Curtain>
      <VStack p="4" gap="3">
        <QrCode text={ticketUrl} label="Code QR du billet" />
        {checkedInAt ? (
          <Notice
            status="success"
            title={`Arrivée enregistrée le ${formatZonedMoment(checkedInAt, event.timeZone)}.`}
          />
        ) : (
          <Text textStyle="sm" color="fg.muted" textAlign="center" textWrap="balance">
            À montrer à l’accueil. Sans réseau sur place, une capture d’écran suffit.
          </Text>
        )}
      </VStack>
    </Panel>
  );
}
