import { Heading, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import { StoryText } from '../../../shared/story-text/story-text';
import { Section } from '../../../shared/layout/section';
import { MemberBadges } from './member-badges';
import type { PublicFactionFragment } from './public-factions.generated';

export function PublicFactions({ factions }: { factions: PublicFactionFragment[] }): ReactNode {
  if (factions.length === 0) return null;
  return (
    <Section title={`Factions (${factions.length})`}>
      <SimpleGrid as="ul" columns={{ base: 1, lg: Math.min(2, factions.length) }} gap="2.5">
        {factions.map(({ id, name, description, members }) => (
          <Panel as="li" key={id} gap="1">
            <Heading as="h3" size="lg">
              {name}
            </Heading>
            {description && <StoryText text={description} color="fg.muted" />}
            {members.length > 0 && <MemberBadges members={members} />}
          </Panel>
        ))}
      </SimpleGrid>
    </Section>
  );
}
