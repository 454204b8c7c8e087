import { Flex, Stack, useMediaQuery } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LoadingState } from '../../../shared/feedback/loading-state';
import { FailureNotice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { AddButton } from '../add/add-button';
import { BulkBar } from '../bulk/bulk-bar';
import { ExportButton } from '../export/export-button';
import { TOOL } from '../looks';
import { Nobody } from '../nobody';
import type { ParticipantsEventFragment } from '../participants.generated';
import { TeamColumnsButton } from '../team-columns/team-columns-button';
import { titleOf } from '../use-status-filter';
import { ColumnsButton } from './columns-button';
import { columnsOf } from './event-columns';
import { FilterBar } from './filter-bar';
import { Refreshing } from './refreshing';
import { RowCards } from './row-cards';
import { RowGrid } from './row-grid';
import { Summary } from './summary';
import { useTableSetupQuery, type TableSetupFragment } from './table.generated';
import { useRows } from './use-rows';
import { useSelection } from './use-selection';
import { useShownColumns } from './use-shown-columns';
import { useView } from './use-view';

export function ParticipantsTable({ event }: { event: ParticipantsEventFragment }): ReactNode {
  const { manageRegistrations, readHealth } = event.viewerCan;
  const query = useTableSetupQuery({
    variables: {
      eventId: event.id,
      asManager: manageRegistrations,
      withQuestions: manageRegistrations || readHealth,
    },
  });
  return (
    <QueryResult query={query}>
      {(data) => data.event && <Table event={event} setup={data.event} />}
    </QueryResult>
  );
}

function Table({ event, setup }: { event: ParticipantsEventFragment; setup: TableSetupFragment }): ReactNode {
  const { id: eventId, viewerCan } = event;
  const { teamColumns } = setup;
  const [params] = useSearchParams();
  const [isWide] = useMediaQuery(['(min-width: 48rem)'], { ssr: false });
  const choice = useShownColumns(
    eventId,
    useMemo(() => columnsOf(event, setup), [event, setup]),
  );
  const columns = choice.shown;
  const { query, rows, tick, tickFailure } = useRows(event, [
    ...columns.map(({ needs }) => needs),
    params.has('missing') ? 'missing' : undefined,
  ]);
  const view = useView(event, rows, columns);
  const [selection, select] = useSelection();
  const canSelect = viewerCan.manageRegistrations || viewerCan.export;
  const sheet = useMemo(
    () => ({ eventId, columns, tick, select: canSelect ? select : undefined }),
    [eventId, columns, tick, canSelect, select],
  );
  // Someone who has just been cancelled must not stay selected out of sight, and be written to.
  const selected = rows.filter(
    (row) => selection.has(row.id) && (row.status !== 'CANCELLED' || view.rows.includes(row)),
  );
  const Rows = isWide ? RowGrid : RowCards;
  const hasAny = rows.length > 0;

  return (
    <Section
      title={(query.data ?? query.previousData) ? titleOf(rows) : 'Participants'}
      actions={<AddButton event={event} />}
    >
      <Flex gap="2" wrap="wrap">
        <ColumnsButton {...choice} />
        {teamColumns && <TeamColumnsButton {...TOOL} eventId={eventId} teamColumns={teamColumns} />}
        {hasAny && (
          <ExportButton
            {...TOOL}
            event={event}
            subsets={{ selected, shown: view.isFiltered || view.sort ? view.rows : undefined }}
          />
        )}
      </Flex>
      <QueryResult query={query}>
        {() => (
          <Stack gap="4" tabIndex={-1} outline="none">
            {hasAny && <FilterBar view={view} columns={columns} />}
            {/* The rows read before a column or a filter was added lack its values. */}
            {!query.data ? (
              query.loading && <LoadingState />
            ) : view.rows.length > 0 ? (
              <>
                <Summary sheet={sheet} view={view} selection={selection} all={rows} />
                <Rows sheet={sheet} view={view} selection={selection} />
              </>
            ) : (
              <Nobody event={event} hasAny={hasAny} />
            )}
            <Stack
              pos="sticky"
              bottom={{ base: 'calc({sizes.bottomBar} + 0.5rem)', md: '3' }}
              _empty={{ display: 'none' }}
            >
              {query.loading && query.data && <Refreshing />}
              <FailureNotice failure={tickFailure} />
              {selected.length > 0 && (
                <BulkBar
                  event={event}
                  teamColumns={teamColumns ?? []}
                  selected={selected}
                  hiddenCount={selected.length - view.rows.filter(({ id }) => selection.has(id)).length}
                  onClear={() => select([...selection], false)}
                />
              )}
            </Stack>
          </Stack>
        )}
      </QueryResult>
    </Section>
  );
}
