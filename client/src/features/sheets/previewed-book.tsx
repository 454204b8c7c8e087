import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { UNCACHED } from '../../shared/api/uncached';
import { QueryResult } from '../../shared/feedback/query-result';
import { SheetBook } from './sheet-book';
import { useSheetPreviewQuery, type SheetPreviewQueryVariables } from './sheet-preview.generated';

export function PreviewedBook({
  eventTitle,
  timeZone,
  ...variables
}: SheetPreviewQueryVariables & { eventTitle: string; timeZone: string }): ReactNode {
  // Each preview has a new id, and would only pile up in the cache.
  const query = useSheetPreviewQuery({ variables, ...UNCACHED });
  return (
    <QueryResult query={query}>
      {({ sheetPreview }) => (
        <Box aria-busy={query.loading}>
          <SheetBook
            sheet={sheetPreview}
            eventTitle={eventTitle}
            timeZone={timeZone}
            colophon="Aperçu réservé à l’équipe."
          />
        </Box>
      )}
    </QueryResult>
  );
}
