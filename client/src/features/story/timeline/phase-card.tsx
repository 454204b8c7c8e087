import { Badge, Box, Flex, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { Drama, MapPin, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { Fact } from '../../../shared/layout/fact';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { StoryText } from '../../../shared/story-text/story-text';
import { PhaseBrief } from './phase-brief';
import { PHASE_TYPES } from './phase-types';
import { formatClock, formatEnd } from '../../../shared/format/phase-time';
import type { PhaseFragment, TimelineFragment } from './timeline.generated';
import { describeClashes, overrunOf } from './warnings';

interface Props {
  event: TimelineFragment;
  phase: PhaseFragment;
  isNow: boolean;
  actions: ReactNode;
}

export function PhaseCard({ event, phase, isNow, actions }: Props): ReactNode {
  const { id, title, type, description, place, characters } = phase;
  const isForAll = characters.length > 3 && characters.length === event.characters.length;
  const warnings = [...describeClashes(phase), overrunOf(phase, event)].filter(Boolean);
  return (
    <Panel
      as="li"
      id={id}
      tabIndex={-1}
      aria-current={isNow ? 'time' : undefined}
      gap="2"
      borderStartWidth="4px"
      borderStartColor={`${PHASE_TYPES[type].color}.border`}
      outline={isNow ? '2px solid {colors.accent.solid}' : 'none'}
      _print={{
        breakInside: 'avoid',
        px: '0',
        py: '2',
        borderWidth: '1px 0 0',
        borderColor: 'gray.400',
        rounded: 'none',
        outline: 'none',
      }}
    >
      <Grid
        columnGap="4"
        rowGap="1"
        md={{ gridTemplateColumns: '6.5rem minmax(0, 1fr)' }}
        _print={{ gridTemplateColumns: '6.5rem minmax(0, 1fr)' }}
      >
        <Flex columnGap="2" align="baseline" alignContent="start" wrap="wrap">
          <Text fontWeight="bold" textStyle="lg" md={{ w: 'full' }} _print={{ w: 'full' }}>
            {formatClock(phase.startTime)}
          </Text>
          <Text textStyle="sm" color="fg.muted">
            jusqu’à {formatEnd(phase, event.timeZone)}
          </Text>
        </Flex>
        <Stack gap="2" minW="0">
          <Flex columnGap="2" rowGap="1" align="center" wrap="wrap" minH="7">
            <Heading as="h4" size="md" me="auto">
              {title}
            </Heading>
            <Flex gap="2">
              {isNow && (
                <Badge variant="solid" _print={{ display: 'none' }}>
                  Maintenant
                </Badge>
              )}
              <StatusBadge {...PHASE_TYPES[type]} />
              {phase.isGenerated && <AiBadge />}
            </Flex>
          </Flex>
          <Stack gap="1" textStyle="sm" _empty={{ display: 'none' }}>
            {place && <Fact icon={MapPin}>{place.title}</Fact>}
            {characters.length > 0 && (
              <Fact icon={Drama}>
                {isForAll ? 'Tous les personnages' : characters.map(({ name }) => name).join(', ')}
              </Fact>
            )}
          </Stack>
          {description && <StoryText text={description} />}
          <PhaseBrief event={event} phase={phase} />
          {warnings.map((warning) => (
            <Box
              key={warning}
              px="3"
              py="2"
              textStyle="sm"
              bg="orange.subtle"
              color="orange.fg"
              rounded="l2"
              _print={{ p: '0', fontWeight: 'bold' }}
            >
              <Fact icon={TriangleAlert}>{warning}</Fact>
            </Box>
          ))}
        </Stack>
      </Grid>
      {actions}
    </Panel>
  );
}
