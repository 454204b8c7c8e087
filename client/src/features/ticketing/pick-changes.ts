import { changedFields } from '../../shared/forms/merge-edits';

/** An edit sends only what it changed: a field holds no seconds, and would round an untouched time. */
export function pickChanges<Input extends object>(saved: Input, edited: Input): Partial<Input> {
  const entries = changedFields(saved, edited).map((name) => [name, edited[name]]);
  return Object.fromEntries(entries) as Partial<Input>;
}
