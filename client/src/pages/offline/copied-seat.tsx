import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Ticket } from '../../features/registration/ticket';
import EventHandouts from '../../features/sheets/handouts/event-handouts';
import { Programme } from '../../features/sheets/programme/programme';
import { capitalize } from '../../shared/format/text';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { ButtonLink } from '../../shared/layout/button-link';
import { Detail, Details } from '../../shared/layout/details';
import { Markdown } from '../../shared/layout/markdown';
import { Page } from '../../shared/layout/page';
import { Prose } from '../../shared/layout/prose';
import { Section } from '../../shared/layout/section';
import { StatusBadge } from '../../shared/layout/status-badge';
import { describeRegistration } from '../../shared/registration-status';
import type { CopiedSeatFragment } from './copies.generated';
import { nameSheet, sheetPath } from './seat-names';
import type { PlayerData } from './shapes';

export function CopiedSeat({ event, seat }: { event: PlayerData; seat: CopiedSeatFragment }): ReactNode {
  const { eventDate, timeZone, description } = event;
  const details = Object.entries({
    Date: eventDate ? capitalize(formatZonedMoment(eventDate, timeZone)) : 'À définir',
    Lieu: event.location,
    Prérequis: event.specialRequirements,
    'Matériel fourni': event.equipmentProvided,
  });
  return (
    <Page title={event.title} maxW="2xl">
      <Flex gap="3" align="center" justify="space-between" wrap="wrap">
        <StatusBadge {...describeRegistration(seat)} />
        {Boolean(seat.sheets?.length) && (
          <ButtonLink to={sheetPath(event, seat)} variant="outline">
            {nameSheet(event, seat)}
          </ButtonLink>
        )}
      </Flex>
      <Ticket registration={seat} />
      <Section title="Infos pratiques">
        <Details>
          {details.map(
            ([label, text]) =>
              text && (
                <Detail key={label} label={label}>
                  <Prose text={text} />
                </Detail>
              ),
          )}
        </Details>
        {description && <Markdown text={description} />}
      </Section>
      <Programme registration={seat} timeZone={timeZone} />
      <EventHandouts event={event} />
    </Page>
  );
}
