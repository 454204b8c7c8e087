import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Detail, Details } from '../../../shared/layout/details';
import { Prose } from '../../../shared/layout/prose';
import { Section } from '../../../shared/layout/section';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { LEVELS } from '../../../shared/people/levels';
import type { EventOverviewFragment } from './event-overview.generated';

export function EventOverview({ event }: { event: EventOverviewFragment }): ReactNode {
  return (
    <Section title="Description">
      {event.description ? (
        <Prose text={event.description} maxW="prose" />
      ) : (
        <Text color="fg.muted">Aucune description</Text>
      )}
      <Details>
        <Detail label="Difficulté">
          <StatusBadge {...LEVELS[event.difficulty]} />
        </Detail>
        {event.tags.length > 0 && (
          <Detail label="Mots-clés">
            <Flex gap="2" pt="1" wrap="wrap">
              {event.tags.map((tag) => (
                <ButtonLink
                  key={tag}
                  to={`/events?tag=${encodeURIComponent(tag)}`}
                  variant="outline"
                  colorPalette="gray"
                  rounded="full"
                >
                  {tag}
                </ButtonLink>
              ))}
            </Flex>
          </Detail>
        )}
      </Details>
    </Section>
  );
}
