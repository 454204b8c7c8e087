import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { Flex, Stack, Text } from '@chakra-ui/react';
import { CalendarSearch, ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../shared/dialogs/confirm-dialog';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ABANDON_EDITS, unsavedForms } from '../../../shared/forms/use-leave-warning';
import { FilterChip } from '../../../shared/lists/filter-chip';
import { useQueryString } from '../../../shared/url/use-url-state';
import { EventChoices } from './event-choices';
import { ChosenDeskDocument, type ChosenDeskQuery, type ChosenDeskQueryVariables } from './picker.generated';

const chosenDesk: TypedDocumentNode<ChosenDeskQuery, ChosenDeskQueryVariables> = ChosenDeskDocument;

const NO_EVENT = 'Sélectionnez un événement pour accéder aux communications';

/** Chooses the platform or, by `?event=`, any event. */
export function DeskPicker({ children }: { children: (eventId: string | null) => ReactNode }): ReactNode {
  const [params, setParams] = useQueryString();
  const eventId = params.get('event') ?? '';
  const query = useQuery(chosenDesk, eventId ? { variables: { eventId } } : skipToken);
  // A skipped query keeps its last data.
  const chosen = eventId ? query.data?.event : null;
  const [awaitingConsent, setAwaitingConsent] = useState<string>();

  function moveTo(event: string): void {
    const place = Object.entries({ event, view: params.get('view') ?? '' });
    setParams(new URLSearchParams(place.filter(([, value]) => value)));
  }

  // The path does not change, so the shell would not ask.
  function choose(event: string): void {
    if (event === eventId) return;
    if (unsavedForms.size > 0) setAwaitingConsent(event);
    else moveTo(event);
  }

  return (
    <Stack gap="4">
      <Flex role="group" aria-label="Écrire au nom de" gap="2">
        <FilterChip isChosen={!eventId} onClick={() => choose('')}>
          Plateforme
        </FilterChip>
        <DialogButton
          variant={eventId ? 'solid' : 'outline'}
          colorPalette={eventId ? 'accent' : 'gray'}
          px="3.5"
          rounded="full"
          flexShrink="1"
          dialog={(close) => <EventChoices onChoose={choose} onClose={close} />}
        >
          <Text as="span" truncate>
            {chosen?.title ?? 'Choisir un événement'}
          </Text>
          <ChevronDown />
        </DialogButton>
      </Flex>
      {eventId ? (
        <QueryResult query={query}>
          {({ event }) =>
            event ? (
              children(event.id)
            ) : (
              <EmptyState
                icon={CalendarSearch}
                title={NO_EVENT}
                description="Celui de ce lien n’existe pas, ou n’existe plus."
              />
            )
          }
        </QueryResult>
      ) : (
        children(null)
      )}
      {awaitingConsent !== undefined && (
        <ConfirmDialog
          {...ABANDON_EDITS}
          onConfirm={() => moveTo(awaitingConsent)}
          onClose={() => setAwaitingConsent(undefined)}
        />
      )}
    </Stack>
  );
}
