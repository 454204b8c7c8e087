import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { toFailure, type Failure } from '../api/failure';
import { placeFailure } from './place-failure';

export interface ApiFormOptions<Values, Input> {
  /** Turns the fields into the API's input. Fields bear the input's names, so the server's messages find them. */
  schema: ZodMiniType<Input, Values>;
  initialValues: Values;
  onSubmit: (input: Input) => Promise<unknown>;
  /** For a form that remains on screen: what it has sent no longer counts as unsaved. */
  staysOpen?: boolean;
}

export interface FormStatus {
  submit: () => void;
  isDirty: boolean;
  isSubmitting: boolean;
  /** Why the last submission failed, unless its fields say so. */
  failure: Failure | undefined;
}

export type ApiForm<Values extends FieldValues, Input> = FormStatus &
  Pick<UseFormReturn<Values, unknown, Input>, 'control' | 'getValues' | 'reset' | 'setFocus'> & {
    /** Shows these values, and counts as unsaved only where they differ from the `saved` ones. */
    restart: (saved: Values, shown: Values) => void;
  };

/** A form that sends a mutation. When the server refuses, it says why and keeps what was typed. */
export function useApiForm<Values extends FieldValues, Input>({
  schema,
  initialValues,
  onSubmit,
  staysOpen = false,
}: ApiFormOptions<Values, Input>): ApiForm<Values, Input> {
  const [failure, setFailure] = useState<Failure>();
  const { control, formState, getValues, handleSubmit, reset, setError, setFocus } = useForm<
    Values,
    unknown,
    Input
  >({
    resolver: zodResolver(schema),
    defaultValues: initialValues as DefaultValues<Values>,
  });

  function restart(saved: Values, shown: Values): void {
    reset(saved);
    reset(shown, { keepDefaultValues: true });
  }

  async function send(input: Input): Promise<void> {
    const sent = getValues();
    try {
      await onSubmit(input);
      if (staysOpen) restart(sent, getValues());
    } catch (error) {
      const { besideFields, overall } = placeFailure(toFailure(error), getValues());
      besideFields.forEach(([name, message], index) => {
        setError(name as Path<Values>, { message }, { shouldFocus: index === 0 });
      });
      setFailure(overall);
    }
  }

  function submit(): void {
    setFailure(undefined);
    void handleSubmit(send)();
  }

  const { isDirty, isSubmitting } = formState;
  return { control, getValues, reset, restart, setFocus, submit, isDirty, isSubmitting, failure };
}
