import { get, type FieldValues } from 'react-hook-form';
import type { Failure } from '../api/failure';

interface Placement {
  /** Field names and their messages. */
  besideFields: [string, string][];
  /** What no field can show, for the form as a whole. */
  overall: Failure | undefined;
}

/** Shares a failure out between a form's fields and the form itself, so that no message is lost. */
export function placeFailure(failure: Failure, values: FieldValues): Placement {
  const entries = Object.entries(failure.fields).map(([name, message]): [string, string] => {
    // A list that is typed as one text gets the messages about its items.
    const list = name.replace(/\.\d+$/, '');
    return [typeof get(values, list) === 'string' ? list : name, message];
  });
  const isField = (name: string): boolean => ['string', 'boolean'].includes(typeof get(values, name));
  const besideFields = entries.filter(([name]) => isField(name));
  const unplaced = entries.filter(([name]) => !isField(name)).map(([, message]) => message);

  if (unplaced.length > 0) return { besideFields, overall: { ...failure, message: unplaced.join(' ') } };
  return { besideFields, overall: besideFields.length > 0 ? undefined : failure };
}
