import { Stack, Text } from '@chakra-ui/react';
import { Drama, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeDay, isRunning } from '../../shared/format/phase-time';
import { Detail, Details } from '../../shared/layout/details';
import { Fact } from '../../shared/layout/fact';
import { PhasePanel } from '../../shared/layout/phase-panel';
import { Section } from '../../shared/layout/section';
import { StoryText } from '../../shared/story-text/story-text';
import { useNow } from '../../shared/use-now';
import type { TeamData } from './shapes';

export function CopiedTimeline({ event }: { event: TeamData }): ReactNode {
  const now = useNow();
  const { timeZone } = event;
  const phases = event.phases ?? [];
  if (phases.length === 0) return <Text color="fg.muted">La timeline n’a aucune phase.</Text>;
  return (
    <Stack gap="6">
      {phases
        .filter(({ day }, index) => day !== phases[index - 1]?.day)
        .map((first) => (
          <Section key={first.day} title={describeDay(first, timeZone)}>
            <Stack as="ol" gap="2.5">
              {phases
                .filter(({ day }) => day === first.day)
                .map((phase) => (
                  <PhasePanel
                    key={phase.id}
                    phase={phase}
                    timeZone={timeZone}
                    titleAs="h3"
                    isNow={isRunning(phase, now)}
                    badge={isRunning(phase, now) ? 'Maintenant' : undefined}
                  >
                    <Stack gap="1" textStyle="sm" _empty={{ display: 'none' }}>
                      {phase.place && <Fact icon={MapPin}>{phase.place.title}</Fact>}
                      {phase.characters.length > 0 && (
                        <Fact icon={Drama}>{phase.characters.map(({ name }) => name).join(', ')}</Fact>
                      )}
                    </Stack>
                    {phase.description && <StoryText text={phase.description} />}
                    {phase.brief && (
                      <Details>
                        <Detail label="Brief des PNJ">
                          <StoryText text={phase.brief} />
                        </Detail>
                      </Details>
                    )}
                  </PhasePanel>
                ))}
            </Stack>
          </Section>
        ))}
    </Stack>
  );
}
