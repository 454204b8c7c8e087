import { Box } from '@chakra-ui/react';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Detail } from '../../../shared/layout/details';
import { Prose } from '../../../shared/layout/prose';
import { Phases } from '../timeline/phases';
import { Entries } from './entries/entries';
import { WithStoryContent } from './with-story-content';

export default function OrganizationSection({ eventId }: { eventId: string }): ReactNode {
  return (
    <WithStoryContent eventId={eventId}>
      {(event) => (
        <>
          <Phases event={event} title="Timeline">
            <ButtonLink to={`/events/${eventId}/timeline`} variant="subtle" alignSelf={{ md: 'start' }}>
              <CalendarClock />
              Filtrer et imprimer la Timeline MJ
            </ButtonLink>
          </Phases>
          <Entries event={event} kind="PLACE" />
          <Entries event={event} kind="EQUIPMENT">
            <Announced label="Matériel fourni" text={event.equipmentProvided} />
          </Entries>
          <Entries event={event} kind="REQUIREMENT">
            <Announced label="Prérequis" text={event.specialRequirements} />
          </Entries>
        </>
      )}
    </WithStoryContent>
  );
}

/** What the event's own page tells everyone, beside the list that only the team reads. */
function Announced({ label, text }: { label: string; text: string | null }): ReactNode {
  return (
    text && (
      <Box as="dl" p="4" bg="bg.muted" rounded="l3">
        <Detail label={`${label} · texte public de l’événement`}>
          <Prose text={text} />
        </Detail>
      </Box>
    )
  );
}
