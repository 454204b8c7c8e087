import { Box, Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { GuardianConsent } from '../../features/guardian/guardian-consent';
import { Ledger } from '../../features/ledger/ledger';
import { CopyStatus } from '../../features/offline/copy-status';
import { OptionChoices } from '../../features/options/option-choices';
import { Payment } from '../../features/payment/payment';
import { Answers } from '../../features/questionnaire/answers/answers';
import { ActionsRow } from '../../features/registration/actions-row';
import { CancelMyRegistration } from '../../features/registration/cancel-my-registration';
import { Part } from '../../features/registration/part';
import { PARTS, TICKET_PART } from '../../features/registration/parts';
import { StandingPanel } from '../../features/registration/standing-panel';
import { Ticket } from '../../features/registration/ticket';
import { ToDoList } from '../../features/registration/to-do-list';
import EventHandouts from '../../features/sheets/handouts/event-handouts';
import { Programme } from '../../features/sheets/programme/programme';
import { formatEventDay } from '../../shared/format/dates';
import { ButtonLink } from '../../shared/layout/button-link';
import { Page } from '../../shared/layout/page';
import { useViewerId } from '../../shared/session/use-viewer-id';
import type { RegistrationScreenQuery } from './registration-page.generated';
import { usePaymentFirst } from './use-payment-first';
import { useRefetchOnChange } from './use-refetch-on-change';

type Registration = NonNullable<RegistrationScreenQuery['registration']>;

export function RegistrationScreen({ registration }: { registration: Registration }): ReactNode {
  const { id, status, pendingReason, event, user, missing, ticketUrl, viewerCan } = registration;
  const whose = user.id === useViewerId() ? 'Mon inscription' : `Inscription pour ${user.firstName}`;
  // Taking or leaving the seat changes the ticket, the options and the ledger. So does an offer
  // that becomes a held seat, though it stays pending.
  useRefetchOnChange(`${status} ${pendingReason}`);
  const isPaymentFirst = usePaymentFirst(
    pendingReason === 'PAYMENT' || Boolean(registration.payment?.overdueCents),
  );
  const payment = (
    <Part id={PARTS.MONEY}>
      <Payment registrationId={id} />
    </Part>
  );
  return (
    <Page
      title={event?.title ?? 'Événement devenu inaccessible'}
      lead={event ? `${whose} · ${formatEventDay(event)}` : whose}
      maxW={{ base: '3xl', xl: ticketUrl ? 'full' : '3xl' }}
    >
      {event && <LiveEvent {...event} />}
      <Grid templateColumns="minmax(0, 1fr) auto" templateRows="auto 1fr" rowGap="8" alignItems="start">
        <Stack gap="8" gridColumn="1">
          {isPaymentFirst && payment}
          <StandingPanel registration={registration} />
          {event && <CopyStatus kind="player" eventId={event.id} />}
          <ToDoList missing={missing.filter(({ kind }) => kind !== 'MONEY' || !isPaymentFirst)} />
        </Stack>
        <Box
          gridColumn="1"
          xl={{ gridColumn: '2', gridRow: '1 / span 2', w: '19rem', ms: '8', pos: 'sticky', top: '20' }}
          css={{ '&:has(> :empty)': { display: 'none' } }}
        >
          <Part id={TICKET_PART}>
            <Ticket registration={registration} />
          </Part>
        </Box>
        <Stack gap="8" gridColumn="1">
          {event && <Programme registration={registration} timeZone={event.timeZone} />}
          <Part id={PARTS.ANSWERS}>
            <Answers registrationId={id} />
          </Part>
          <OptionChoices registrationId={id} />
          <Part id={PARTS.GUARDIAN_CONSENT}>
            <GuardianConsent registrationId={id} />
          </Part>
          {!isPaymentFirst && payment}
          <Ledger registrationId={id} />
          {event && <EventHandouts event={event} />}
          <ActionsRow>
            {event && (
              <ButtonLink to={`/events/${event.id}`} variant="outline">
                Voir l’événement
              </ButtonLink>
            )}
            {viewerCan.cancel && <CancelMyRegistration registration={registration} terms={event} />}
          </ActionsRow>
        </Stack>
      </Grid>
    </Page>
  );
}

/** Brings in what the team records meanwhile: a payment, an offer, the check-in. */
function LiveEvent({ id, revision }: NonNullable<Registration['event']>): ReactNode {
  useLiveEvent(id, revision);
  return null;
}
