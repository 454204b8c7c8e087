import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { toFailure } from '../api/failure';
import { changedFields, mergeEdits } from './merge-edits';
import { useApiForm, type ApiForm, type ApiFormOptions } from './use-api-form';

/** How each field reads when the other version is shown. */
export type Summary<Values> = Record<keyof Values, { label: string; text: string }>;

export interface Conflict {
  theirChanges: { label: string; text: string }[];
  keepMine: () => void;
  takeTheirs: () => void;
}

export interface Row<Values> {
  version: number | null;
  values: Values;
}

interface Options<Values, Input> extends Pick<ApiFormOptions<Values, Input>, 'schema'> {
  /** The row as the cache holds it now. Its changes never reach the fields unasked. */
  latest: Row<Values>;
  summarize: (values: Values) => Summary<Values>;
  /** A form that stays on screen gives back the saved row, from which the next edit starts. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- The other forms return nothing.
  onSubmit: (input: Input, version: number | null) => Promise<Row<Values> | void>;
}

export interface VersionedForm<Values extends FieldValues, Input> extends ApiForm<Values, Input> {
  conflict?: Conflict;
  /** The row that the edit started from. */
  base: Row<Values>;
  restartFrom: (row: Row<Values>, values: Values) => void;
}

/** A form that edits a row which someone else may be editing too. */
export function useVersionedForm<Values extends FieldValues, Input>({
  schema,
  latest,
  summarize,
  onSubmit,
}: Options<Values, Input>): VersionedForm<Values, Input> {
  const client = useApolloClient();
  const [base, setBase] = useState(latest);
  const [isInConflict, setIsInConflict] = useState(false);
  const theirFields = changedFields(base.values, latest.values);

  const form = useApiForm({
    schema,
    initialValues: base.values,
    async onSubmit(input) {
      // A newer version is safe to build on if the user has seen it, or if it left these fields alone.
      const { version } = isInConflict || theirFields.length === 0 ? latest : base;
      const sent = form.getValues();
      try {
        const saved = await onSubmit(input, version);
        if (saved)
          restartFrom(saved, mergeEdits({ base: sent, mine: form.getValues(), theirs: saved.values }));
      } catch (error) {
        if (toFailure(error).code !== 'CONFLICT') throw error;
        await client.refetchQueries({ include: 'active' });
        setIsInConflict(true);
      }
    },
  });

  function restartFrom(row: Row<Values>, values: Values): void {
    form.restart(row.values, values);
    setBase(row);
    setIsInConflict(false);
  }

  if (!isInConflict) return { ...form, base, restartFrom };
  const theirs = summarize(latest.values);
  const conflict: Conflict = {
    theirChanges: theirFields.map((name) => theirs[name]),
    takeTheirs: () => restartFrom(latest, latest.values),
    keepMine() {
      restartFrom(latest, mergeEdits({ base: base.values, mine: form.getValues(), theirs: latest.values }));
      form.submit();
    },
  };
  return { ...form, base, restartFrom, conflict };
}
