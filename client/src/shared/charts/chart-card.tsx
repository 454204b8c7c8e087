import { Box, Heading, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { Disclosure } from '../layout/disclosure';
import { Panel } from '../layout/panel';
import { DataTable, type TableData } from './data-table';

interface Props extends TableData {
  /** Says why there is nothing to draw. */
  emptyText: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** A chart, and the same figures as a table for those who cannot see it or want them exact. */
export function ChartCard({ emptyText, footer, children, ...table }: Props): ReactNode {
  const headingId = useId();
  const hasData = table.rows.some(([, ...figures]) => figures.some((figure) => figure > 0));
  return (
    <Panel as="section" aria-labelledby={headingId} gap="2">
      <Heading as="h3" id={headingId} size="md">
        {table.title}
      </Heading>
      {hasData ? (
        <>
          <Box
            // Recharts gives its labels an inline grey, too dark for the night's colours.
            css={{ '& text': { fill: 'fg.muted !important' } }}
            role="img"
            aria-label={`Graphique\u00a0: ${table.title}. Ses données sont dans le tableau qui suit.`}
          >
            {children}
          </Box>
          <Disclosure summary="Voir le tableau">
            <DataTable {...table} />
          </Disclosure>
          {footer}
        </>
      ) : (
        <Text textStyle="sm" color="fg.muted">
          {emptyText}
        </Text>
      )}
    </Panel>
  );
}
