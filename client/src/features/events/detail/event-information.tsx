import { Flex, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '../../../shared/format/dates';
import { formatPriceRange } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Detail, Details } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { Prose } from '../../../shared/layout/prose';
import { Section } from '../../../shared/layout/section';
import { LEVELS } from '../../../shared/people/levels';
import type { EventInformationFragment } from './event-information.generated';

export function EventInformation({ event }: { event: EventInformationFragment }): ReactNode {
  const { specialRequirements, equipmentProvided, cancellationPolicy, minParticipants, tags } = event;
  const freeUntil = (event.highestPriceCents ?? event.priceCents) > 0 && event.freeCancellationUntil;
  // The first period is the free cancellation.
  const steps = event.refundSchedule.slice(1);
  return (
    <Section title="Informations">
      <Panel>
        <Grid as="dl" gap="4" templateColumns="repeat(auto-fit, minmax(8rem, 1fr))">
          <Detail label="Niveau">{LEVELS[event.difficulty].label}</Detail>
          <Detail label="Thème">{event.theme ?? 'Non spécifié'}</Detail>
          <Detail label="Prix">{formatPriceRange(event.priceCents, event.highestPriceCents)}</Detail>
          {minParticipants > 1 && <Detail label="Minimum">{count(minParticipants, 'participant')}</Detail>}
        </Grid>
        <Details>
          {specialRequirements && (
            <Detail label="Prérequis">
              <Prose text={specialRequirements} />
            </Detail>
          )}
          {equipmentProvided && (
            <Detail label="Matériel fourni">
              <Prose text={equipmentProvided} />
            </Detail>
          )}
          {(freeUntil || cancellationPolicy) && (
            <Detail label="Annulation">
              <Stack gap="1">
                {freeUntil && (
                  <Text>Sans frais jusqu’au {formatZonedMoment(freeUntil, event.timeZone)}.</Text>
                )}
                {freeUntil &&
                  steps.map(({ until, percent }) => (
                    <Text key={until}>
                      Place remboursée à {percent}&nbsp;% jusqu’au {formatDay(until, event.timeZone)}.
                    </Text>
                  ))}
                {freeUntil && steps.length > 0 && <Text>Ensuite, elle n’est plus remboursée.</Text>}
                {cancellationPolicy && <Prose text={cancellationPolicy} />}
              </Stack>
            </Detail>
          )}
          {tags.length > 0 && (
            <Detail label="Mots-clés">
              <Flex gap="2" pt="1" wrap="wrap">
                {tags.map((tag) => (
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
      </Panel>
    </Section>
  );
}
