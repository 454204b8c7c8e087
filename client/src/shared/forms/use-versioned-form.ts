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

interface Options<Values, Input> extends Pick<ApiFormOptions<Values, Input>, 'schema'> {
  /** The row as the cache holds it now. Its changes never reach the fields unasked. */
  latest: { version: number | null; values: Values };
  summarize: (values: Values) => Summary<Values>;
  onSubmit: (input: Input, version: number | null) => Promise<unknown>;
}

/** A form that edits a row which someone else may be editing too. */
export function useVersionedForm<Values extends FieldValues, Input>({
  schema,
  latest,
  summarize,
  onSubmit,
}: Options<Values, Input>): ApiForm<Values, Input> & { conflict?: Conflict } {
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
      try {
        await onSubmit(input, version);
      } catch (error) {
        if (toFailure(error).code !== 'CONFLICT') throw error;
        await client.refetchQueries({ include: 'active' });
        setIsInConflict(true);
      }
    },
  });

  function restartFromLatest(values: Values): void {
    form.reset(latest.values);
    form.reset(values, { keepDefaultValues: true });
    setBase(latest);
    setIsInConflict(false);
  }

  if (!isInConflict) return form;
  const theirs = summarize(latest.values);
  const conflict: Conflict = {
    theirChanges: theirFields.map((name) => theirs[name]),
    takeTheirs: () => restartFromLatest(latest.values),
    keepMine() {
      restartFromLatest(mergeEdits({ base: base.values, mine: form.getValues(), theirs: latest.values }));
      form.submit();
    },
  };
  return { ...form, conflict };
}
