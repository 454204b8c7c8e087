import { useCallback, useMemo, useState } from 'react';
import { toFailure, type Failure } from '../../../shared/api/failure';
import { UNCACHED } from '../../../shared/api/uncached';
import type { ParticipantsEventFragment } from '../participants.generated';
import type { Part } from './column';
import { useTableRowsQuery, useTickRequirementMutation, type RowFragment } from './table.generated';

export type Tick = (variables: { id: string; columnId: string; isTicked: boolean }) => Promise<void>;

interface Rows {
  query: ReturnType<typeof useTableRowsQuery>;
  rows: RowFragment[];
  tick: Tick;
  tickFailure: Failure | undefined;
}

type Patch = Pick<RowFragment, 'teamValues' | 'missing'> & { revision: number };

/**
 * The rows stay out of Apollo's cache, which takes seconds to write thousands of them and reads them again at
 * each change. A tick is laid over its row instead, until a later revision of the event is read.
 */
export function useRows(
  { id: eventId, viewerCan }: ParticipantsEventFragment,
  parts: (Part | undefined)[],
): Rows {
  const query = useTableRowsQuery({
    variables: {
      eventId,
      withAddresses: viewerCan.manageRegistrations,
      withBalance: viewerCan.manageMoney,
      withProfile: parts.includes('profile'),
      withMissing: parts.includes('missing'),
      withOptions: parts.includes('options'),
      withAnswers: parts.includes('answers'),
      withTeamValues: parts.includes('teamValues'),
    },
    ...UNCACHED,
  });
  const [send] = useTickRequirementMutation({ fetchPolicy: 'no-cache' });
  const [patches, setPatches] = useState<Record<string, Patch>>({});
  const [tickFailure, setTickFailure] = useState<Failure>();

  const tick = useCallback<Tick>(
    async (variables) => {
      setTickFailure(undefined);
      try {
        const { data } = await send({ variables });
        for (const { id, teamValues, missing, event } of data?.setTeamValues ?? []) {
          const patch = { teamValues, missing, revision: event?.revision ?? 0 };
          setPatches((all) => ((all[id]?.revision ?? 0) > patch.revision ? all : { ...all, [id]: patch }));
        }
      } catch (error) {
        setTickFailure(toFailure(error));
      }
    },
    [send],
  );

  const read = (query.data ?? query.previousData)?.event;
  const rows = useMemo(
    () =>
      read?.registrations?.map((row) => {
        const patch = patches[row.id];
        return patch && patch.revision > read.revision ? { ...row, ...patch } : row;
      }) ?? [],
    [read, patches],
  );

  return { query, rows, tick, tickFailure };
}
