import { Box, Flex, Grid, HStack, Stack } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';
import { formatNumber } from '../format/numbers';
import type { TableData } from './data-table';

/** The second series is hollow, so that colour alone does not tell them apart. */
const LOOKS = [
  { bg: 'accent.fg', h: '4' },
  { borderWidth: '1px', borderColor: 'fg.muted', h: '2.5' },
];

/** Horizontal bars for one series, or for two to compare. They need no chart library. */
export function RowBars({ series, rows }: { series: string[]; rows: TableData['rows'] }): ReactNode {
  const most = Math.max(1, ...rows.flatMap(([, ...figures]) => figures));
  return (
    <Stack gap="3" textStyle="sm">
      {series.length > 1 && (
        <Flex gap="4" color="fg.muted">
          {series.map((name, index) => (
            <HStack key={name}>
              <Box {...LOOKS[index]} w="5" rounded="xs" />
              {name}
            </HStack>
          ))}
        </Flex>
      )}
      <Grid templateColumns="auto 1fr" gap="3" alignItems="center">
        {rows.map(([label, ...figures]) => (
          <Fragment key={label}>
            <span>{label}</span>
            <div>
              {figures.map((figure, index) => (
                <HStack key={index} textStyle="xs">
                  {figure > 0 && (
                    <Box {...LOOKS[index]} rounded="xs" style={{ width: `${(80 * figure) / most}%` }} />
                  )}
                  {formatNumber(figure)}
                </HStack>
              ))}
            </div>
          </Fragment>
        ))}
      </Grid>
    </Stack>
  );
}
