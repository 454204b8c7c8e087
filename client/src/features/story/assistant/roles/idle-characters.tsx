import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../../shared/format/numbers';
import { count } from '../../../../shared/format/text';
import { Panel } from '../../../../shared/layout/panel';
import { Section } from '../../../../shared/layout/section';
import { StatusBadge } from '../../../../shared/layout/status-badge';
import { PagedList } from '../../../../shared/lists/paged-list';
import { CardTitle } from '../../card-title';
import type { GridStoryFragment } from '../../grid/intrigue-grid.generated';
import { byLeastToPlay, measureWorkloads } from '../../grid/workloads';
import { AskButton } from '../ask/ask-button';

export function IdleCharacters({ event }: { event: GridStoryFragment }): ReactNode {
  const idle = measureWorkloads(event)
    .filter(({ hasTooLittle, relationships }) => hasTooLittle || relationships === 0)
    .sort(byLeastToPlay);
  return (
    <Section title={`En manque de jeu (${formatNumber(idle.length)})`}>
      <PagedList
        label="Personnages en manque de jeu"
        items={idle}
        pageSize={10}
        empty={<Text color="fg.muted">Chaque personnage a des relations et assez d’intrigues.</Text>}
      >
        {({ id, name, intrigues, relationships, hasTooLittle }) => (
          <Panel gap="3" sm={{ flexDirection: 'row', alignItems: 'center' }}>
            <Stack flex="1" minW="0">
              <CardTitle to={`/events/${event.id}/characters/${id}`}>{name}</CardTitle>
              <Flex gap="1.5" wrap="wrap">
                {hasTooLittle && (
                  <StatusBadge
                    label={
                      intrigues === 0
                        ? 'Sans intrigue'
                        : `Trop peu à jouer\u00a0: ${count(intrigues, 'intrigue')}`
                    }
                    color="yellow"
                  />
                )}
                {relationships === 0 && <StatusBadge label="Sans relation" color="yellow" />}
              </Flex>
            </Stack>
            <AskButton
              eventId={event.id}
              task="REPAIR"
              character={{ id, name }}
              aria-label={`Donner du jeu\u00a0: ${name}`}
            >
              Donner du jeu
            </AskButton>
          </Panel>
        )}
      </PagedList>
    </Section>
  );
}
