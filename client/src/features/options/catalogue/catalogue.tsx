import { Link, SimpleGrid, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { QueryResult } from '../../../shared/feedback/query-result';
import { untilChangesDeadline } from '../../../shared/format/changes-deadline';
import { Section } from '../../../shared/layout/section';
import { useOptionCatalogueQuery } from './catalogue.generated';
import { OptionCard } from './option-card';
import { OptionDialog } from './option-dialog';

export function OptionCatalogue({ eventId }: { eventId: string }): ReactNode {
  const query = useOptionCatalogueQuery({ variables: { eventId } });
  const add = (
    <DialogButton variant="outline" dialog={(close) => <OptionDialog eventId={eventId} onClose={close} />}>
      <Plus />
      Ajouter une option
    </DialogButton>
  );
  return (
    <Section title="Options" actions={add}>
      <QueryResult query={query}>
        {({ event }) =>
          event?.options.length ? (
            <>
              <SimpleGrid as="ul" columns={{ base: 1, lg: 2 }} gap="2.5">
                {event.options.map((option) => (
                  <OptionCard key={option.id} eventId={eventId} option={option} />
                ))}
              </SimpleGrid>
              <Text textStyle="sm" color="fg.muted">
                Chacun les choisit une fois sa place confirmée, {untilChangesDeadline(event)}. Cette limite se
                règle avec le{' '}
                <Link asChild variant="underline">
                  <RouterLink to={`/events/${eventId}/manage/questionnaire`}>questionnaire</RouterLink>
                </Link>
                .
              </Text>
            </>
          ) : (
            <Text color="fg.muted">
              Un repas, un lit, une navette&nbsp;: ajoutez une option pour ce qui se réserve en plus de la
              place.
            </Text>
          )
        }
      </QueryResult>
    </Section>
  );
}
