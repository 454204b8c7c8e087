import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import type { AreaLinksFragment } from './area-links.generated';
import { areasOf } from './areas';

export function QuickActions({ event }: { event: AreaLinksFragment }): ReactNode {
  return (
    <Panel>
      <Section title="Actions rapides">
        <SimpleGrid columns={2} gap="2">
          {areasOf(event)
            .filter(({ isQuick }) => isQuick)
            .map(({ label, icon: Icon, path }) => (
              <ButtonLink key={path} to={path} variant="outline" colorPalette="gray" px="2">
                <Icon />
                {label}
              </ButtonLink>
            ))}
        </SimpleGrid>
      </Section>
    </Panel>
  );
}
