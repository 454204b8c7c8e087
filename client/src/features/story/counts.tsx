import { Grid, Text, type GridProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../shared/format/numbers';
import { Panel } from '../../shared/layout/panel';

/** Up to four figures, by label. */
export function Counts({ counts, ...look }: GridProps & { counts: Record<string, number> }): ReactNode {
  return (
    <Grid
      as="dl"
      templateColumns={{ base: 'repeat(2, 1fr)', sm: 'repeat(auto-fit, minmax(7rem, 1fr))' }}
      gap="2"
      {...look}
    >
      {Object.entries(counts).map(([label, total]) => (
        <Panel
          key={label}
          gap="0"
          px="1"
          py={{ base: '2', md: '3' }}
          md={{ px: '1' }}
          flexDirection="column-reverse"
          alignItems="center"
        >
          <Text as="dt" textStyle="sm" color="fg.muted">
            {label}
          </Text>
          <Text as="dd" fontFamily="heading" fontWeight="semibold" textStyle="2xl" color="accent.fg">
            {formatNumber(total)}
          </Text>
        </Panel>
      ))}
    </Grid>
  );
}
