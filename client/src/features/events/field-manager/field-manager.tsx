import type { TypedDocumentNode } from '@apollo/client';
import { useFragment } from '@apollo/client/react';
import { Tabs } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { useUrlChoice } from '../../../shared/url/use-url-state';
import { EventFormFragmentDoc, type EventFormFragment } from '../form/event-form.generated';
import type { FieldName } from '../form/field-definitions';
import { EventFieldRow } from './event-field-row';
import { StatusRow } from './status-row';

const TAB_IDS = ['basics', 'details', 'logistics', 'advanced'] as const;
type TabId = (typeof TAB_IDS)[number];

const TABS: Record<TabId, { label: string; names: FieldName[] }> = {
  basics: { label: 'Informations de base', names: ['title', 'description', 'eventDate', 'location'] },
  details: { label: 'Détails', names: ['theme', 'tags', 'specialRequirements', 'equipmentProvided'] },
  logistics: {
    label: 'Logistique',
    names: [
      'durationHours',
      'maxParticipants',
      'minParticipants',
      'priceCents',
      'registrationDeadline',
      'freeCancellationHours',
      'cancellationPolicy',
    ],
  },
  advanced: { label: 'Avancé', names: ['difficulty', 'visibility', 'timeZone'] },
};

const fragment: TypedDocumentNode<EventFormFragment> = EventFormFragmentDoc;

interface Props {
  eventId: string;
  /** More buttons, each beside its field. */
  actions: Partial<Record<FieldName, ReactNode>>;
  /** Shown under the fields. */
  children: ReactNode;
}

/** Reads the event from the cache: the page's query must spread `EventForm`. */
export function FieldManager({ eventId, actions, children }: Props): ReactNode {
  const { data: event, complete } = useFragment({ fragment, from: { __typename: 'Event', id: eventId } });
  const [tab, setTab] = useUrlChoice('fields', TAB_IDS);
  if (!complete) return null;

  return (
    <Panel>
      <Section title="Gestionnaire de champs IA">
        <Tabs.Root lazyMount value={tab} onValueChange={({ value }) => setTab(value as TabId)}>
          <Tabs.List aria-label="Groupes de champs">
            {TAB_IDS.map((id) => (
              <Tabs.Trigger
                key={id}
                value={id}
                h="12"
                px="3"
                minW="min-content"
                justifyContent="center"
                _selected={{ color: 'accent.fg' }}
                smDown={{ flex: '1', px: '1.5', fontSize: 'xs', lineHeight: 'short' }}
              >
                {TABS[id].label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {TAB_IDS.map((id) => (
            <Tabs.Content key={id} value={id} pt="1" divideY="1px">
              {TABS[id].names.map((name) => (
                <EventFieldRow key={name} event={event} name={name} action={actions[name]} />
              ))}
              {id === 'advanced' && <StatusRow event={event} />}
            </Tabs.Content>
          ))}
        </Tabs.Root>
        {children}
      </Section>
    </Panel>
  );
}
