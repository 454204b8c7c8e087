import { Box, Grid, Icon } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import type { Figure } from './describe-figures';

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <Grid as="dl" templateColumns={{ base: 'repeat(2, 1fr)', lg: 'repeat(4, 1fr)' }} gap="3">
      {figures.map(({ label, icon, value, note }) => (
        <Panel key={label} pos="relative" gap="1">
          <Box as="dt" textStyle="sm" fontWeight="medium">
            <Icon as={icon} pos="absolute" top="5" right="4" color="accent.fg" />
            {label}
          </Box>
          <Box as="dd" order="-1" textStyle="3xl" fontWeight="bold">
            {value}
          </Box>
          {note && (
            <Box as="dd" textStyle="xs" color="fg.muted">
              {note}
            </Box>
          )}
        </Panel>
      ))}
    </Grid>
  );
}
