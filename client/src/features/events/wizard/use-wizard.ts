import { useEffect, useState } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { changedFields } from '../../../shared/forms/merge-edits';
import { useApiForm, type ApiForm } from '../../../shared/forms/use-api-form';
import type { EventInput, EventValues } from '../form/event-values';
import { FIELD_GROUPS } from '../form/field-groups';
import { readDraft, writeDraft } from './draft';
import { fieldsOfStep, wizardSchema } from './wizard-values';

interface Options {
  draftKey: string;
  start: EventValues;
  /** Win over a draft, since no field could correct them. */
  imposed: Partial<EventValues>;
  onSubmit: (input: EventInput, cover: string | null) => Promise<void>;
}

export interface Wizard {
  form: ApiForm<EventValues, EventInput>;
  values: EventValues;
  cover: string | null;
  setCover: (cover: string | null) => void;
  step: number;
  setStep: (step: number) => void;
  faultySteps: number[];
  hasDraft: boolean;
}

/** One form over several steps, kept in the browser as it is typed. */
export function useWizard({ draftKey, start, imposed, onSubmit }: Options): Wizard {
  const [draft] = useState(() => readDraft(draftKey));
  const [step, setStep] = useState(draft?.step ?? 0);
  const [cover, setCover] = useState(draft?.cover ?? null);
  const form = useApiForm({
    schema: wizardSchema,
    initialValues: { ...(draft?.values ?? start), ...imposed },
    onSubmit: (input) => onSubmit(input, cover),
  });
  const values = useWatch({ control: form.control }) as EventValues;
  const hasDraft = cover !== null || changedFields(start, values).length > 0;

  useEffect(() => {
    writeDraft(draftKey, hasDraft ? { step, values, cover } : null);
  }, [draftKey, hasDraft, step, values, cover]);

  const { errors, submitCount } = useFormState({ control: form.control });
  const faultySteps = [...FIELD_GROUPS.keys()].filter((index) =>
    fieldsOfStep(index, values).some((name) => errors[name]),
  );

  // A refusal leads to the first step that it is about, unless the current one has its share.
  const [handledCount, setHandledCount] = useState(submitCount);
  if (handledCount !== submitCount) {
    setHandledCount(submitCount);
    if (!faultySteps.includes(step)) setStep(faultySteps[0] ?? step);
  }

  return { form, values, cover, setCover, step, setStep, faultySteps, hasDraft };
}
