import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export const formatPercent = (percent: number): string => `${percent}\u00a0%`;

export function colorOf(percent: number): 'green' | 'yellow' | 'red' {
  if (percent >= 80) return 'green';
  return percent >= 50 ? 'yellow' : 'red';
}

/** It repeats a figure that is written beside it. */
export function Bar({ percent, color = colorOf(percent) }: { percent: number; color?: string }): ReactNode {
  return (
    <Box aria-hidden h="2" rounded="full" bg="bg.muted" overflow="hidden" colorPalette={color}>
      <Box
        h="full"
        bg={color === 'yellow' ? 'yellow.500' : 'colorPalette.solid'}
        style={{ width: `${percent}%` }}
      />
    </Box>
  );
}

export function Meter({
  label,
  percent,
  color,
}: {
  label: string;
  percent: number;
  color?: string;
}): ReactNode {
  return (
    <Stack gap="1.5" justify="space-between">
      <Flex gap="3" justify="space-between" textStyle="sm">
        <Text>{label}</Text>
        <Text fontWeight="semibold">{formatPercent(percent)}</Text>
      </Flex>
      <Bar percent={percent} color={color} />
    </Stack>
  );
}
