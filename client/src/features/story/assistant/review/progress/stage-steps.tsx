import { Circle, Flex, Spinner, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stage } from '../stages';
import type { ProposalProgressFragment } from './progress.generated';
import { countDone } from './step-count';

interface Props {
  stage: Stage;
  steps: ProposalProgressFragment['steps'];
}

/** One line for a stage, however many steps it has. */
export function StageSteps({ stage: { label, icon: Icon }, steps }: Props): ReactNode {
  const done = countDone(steps);
  const running = steps.find(({ status }) => status === 'RUNNING');
  const isDone = done === steps.length;
  const color = running ? 'accent' : 'gray';
  return (
    <Flex as="li" gap="3" align="center" minH="11">
      <Circle
        size="9"
        colorPalette={isDone ? 'green' : color}
        bg="colorPalette.subtle"
        color="colorPalette.fg"
      >
        {running && <Spinner size="sm" />}
        {!running && (isDone ? <Check size={18} /> : <Icon size={18} />)}
      </Circle>
      <Stack flex="1" minW="0" gap="0">
        <Text fontWeight="medium" color={running || isDone ? 'fg' : 'fg.muted'}>
          {label}
        </Text>
        {running && running.label !== label && (
          <Text textStyle="sm" color="fg.muted" truncate>
            {running.label}
          </Text>
        )}
      </Stack>
      <Text textStyle="sm" color="fg.muted" fontVariantNumeric="tabular-nums">
        {done} sur {steps.length}
      </Text>
    </Flex>
  );
}
