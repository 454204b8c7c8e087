import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';

export function EnrichmentScore({ score }: { score: number }): ReactNode {
  return (
    <Panel gap="3">
      <Flex gap="3" justify="space-between" align="baseline">
        <Text fontWeight="semibold">Score d’enrichissement</Text>
        <Text fontFamily="heading" fontWeight="semibold" textStyle="2xl" color="accent.fg">
          {score}&nbsp;/&nbsp;100
        </Text>
      </Flex>
      <Box aria-hidden h="2" rounded="full" bg="bg.muted" overflow="hidden">
        <Box h="full" bg="accent.solid" style={{ width: `${score}%` }} />
      </Box>
      <Text textStyle="sm" color="fg.muted">
        Chaque partie écrite, comme les personnages ou le scénario, vaut 20&nbsp;points. Ce score compte le
        contenu et ne le juge pas.
      </Text>
    </Panel>
  );
}
