import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { BookOpen, ClipboardCheck, Lightbulb, Megaphone, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Priority, RecommendationKind } from '../../../shared/api/schema.generated';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import type { RecommendationsFragment } from './recommendations.generated';

const ICONS: Record<RecommendationKind, LucideIcon> = {
  MARKETING: Megaphone,
  PREPARATION: ClipboardCheck,
  CONTENT: BookOpen,
  IMPROVEMENT: Lightbulb,
};

const PRIORITIES: Record<Priority, StatusLook> = {
  HIGH: { label: 'Priorité haute', color: 'red' },
  MEDIUM: { label: 'Priorité moyenne', color: 'yellow' },
  LOW: { label: 'Priorité basse', color: 'gray' },
};

export function Recommendations({ event }: { event: RecommendationsFragment }): ReactNode {
  if (event.recommendations.length === 0) return null;
  const { participationRate: rate, daysRemaining: days } = event;
  const figures = [
    rate !== null && `Participation\u00a0: ${rate}\u00a0%`,
    days !== null && `Jours restants\u00a0: ${Math.max(days, 0)}`,
  ].filter(Boolean);
  return (
    <Section title="Recommandations">
      {figures.length > 0 && (
        <Text textStyle="sm" color="fg.muted">
          {figures.join(' · ')}
        </Text>
      )}
      <Panel as="ul" gap="5">
        {event.recommendations.map(({ kind, priority, title, text }) => {
          const Icon = ICONS[kind];
          return (
            <Flex as="li" key={title} gap="3">
              <Box color="accent.fg" pt="0.5">
                <Icon size={20} />
              </Box>
              <Stack gap="1" minW="0">
                <Flex columnGap="3" rowGap="1" align="center" wrap="wrap">
                  <Heading as="h3" size="md" fontFamily="body">
                    {title}
                  </Heading>
                  <StatusBadge {...PRIORITIES[priority]} />
                </Flex>
                <Text textStyle="sm" color="fg.muted">
                  {text}
                </Text>
              </Stack>
            </Flex>
          );
        })}
      </Panel>
    </Section>
  );
}
