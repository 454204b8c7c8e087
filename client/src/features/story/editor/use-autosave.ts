import { useApolloClient } from '@apollo/client/react';
import { useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { set, useForm, type Control, type DefaultValues, type FieldValues, type Path } from 'react-hook-form';
import * as z from 'zod/mini';
import type { Row } from '../../../shared/forms/use-versioned-form';
import { userIdOf } from '../../../shared/session/create-session';
import { readDraft, writeDraft } from '../../../shared/session/drafts';
import { session } from '../../../shared/session/session';
import { useViewerId } from '../../../shared/session/use-viewer-id';
import { createAutosaver, fieldOf, type Autosaver, type Draft } from './create-autosaver';
import { openSavers } from './open-savers';

interface Options<Values, Input> {
  /** Names the local draft. Give it to the component as its `key` too. */
  itemId: string;
  /** An object whose fields bear the input's names. Each is checked and sent by itself. */
  schema: z.ZodMiniType<Input, Values> & z.ZodMiniObject;
  /** The row as the cache holds it now. */
  latest: Row<Values>;
  /** The labels of the texts, by field or by path. Any other field is a choice, where the last writer wins. */
  texts: Record<string, string>;
  /** Sends the changed fields, and gives back the saved row. */
  onSave: (changes: Partial<Input>, version: number | null) => Promise<Row<Values>>;
}

export interface AutosavedForm {
  saver: Autosaver;
  labelOf: (path: string) => string | undefined;
  /** Replaces one value, as if it had been typed. */
  write: (path: string, value: unknown) => void;
}

function labelIn(texts: Record<string, string>, path: string): string | undefined {
  const [field = '', key] = path.split('.');
  return (
    texts[path] ??
    (texts[field] && (/^\d+$/.test(key ?? '') ? `${texts[field]} ${Number(key) + 1}` : texts[field]))
  );
}

function check(schema: z.ZodMiniObject, changes: object): Record<string, string> {
  const issues = z.partial(schema).safeParse(changes).error?.issues ?? [];
  return Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), message]));
}

/** A form that saves itself, keeps unsent text in the browser, and takes in other writers' edits. See `SaveStatus`. */
export function useAutosave<Values extends FieldValues, Input>(
  options: Options<Values, Input>,
): AutosavedForm & { control: Control<Values, unknown, Input> } {
  const { itemId, latest, schema, texts } = options;
  const client = useApolloClient();
  const userId = useViewerId() ?? '';
  const current = useRef(options);
  useLayoutEffect(() => void (current.current = options));

  const [draft] = useState(
    () =>
      (readDraft(userId, itemId) as Draft | null) ?? {
        base: latest,
        values: latest.values,
        unanswered: {},
        conflicts: [],
      },
  );
  const { control, reset, subscribe, setError, clearErrors } = useForm<Values, unknown, Input>({
    defaultValues: draft.values as DefaultValues<Values>,
  });
  // eslint-disable-next-line react-hooks/refs -- The saver reads it later, never while rendering.
  const [saver] = useState((): Autosaver =>
    createAutosaver(draft, {
      check: (changes) => check(schema, changes),
      send: (changes, version) =>
        current.current.onSave(z.partial(schema).parse(changes) as Partial<Input>, version),
      refresh: () => client.refetchQueries({ include: 'active' }),
      show: (values) => reset(values as Values, { keepErrors: true }),
      keep: (unsent) => writeDraft(userId, itemId, unsent),
      isText: (path) => labelIn(current.current.texts, path) !== undefined,
      isCurrent: (self) => openSavers.get(itemId) === self && userIdOf(session.getState()) === userId,
    }),
  );

  // Before the fields' own effects, which may already change a value.
  useLayoutEffect(() => {
    openSavers.set(itemId, saver);
    const save = (): void => void saver.save();
    const unsubscribe = subscribe({
      formState: { values: true },
      callback: ({ values, name }) => name && saver.edit(structuredClone(values)),
    });
    addEventListener('online', save);
    document.addEventListener('visibilitychange', save);
    save();
    return () => {
      unsubscribe();
      removeEventListener('online', save);
      document.removeEventListener('visibilitychange', save);
      save();
    };
  }, [itemId, saver, subscribe]);

  useEffect(() => saver.receive(latest), [saver, latest]);

  const errors = useSyncExternalStore(saver.subscribe, () => JSON.stringify(saver.get().errors));
  useEffect(() => {
    clearErrors();
    const { errors: messages, values } = saver.get();
    for (const [path, message] of Object.entries(messages)) {
      // A list that is typed as one text gets the messages about its items.
      const name = typeof values[fieldOf(path)] === 'string' ? fieldOf(path) : path;
      setError(name as Path<Values>, { message });
    }
  }, [errors, saver, clearErrors, setError]);

  function write(path: string, value: unknown): void {
    const values = structuredClone(saver.get().values);
    const [field = '', key] = path.split('.');
    const list = values[field];
    // The list may have shrunk since that path was recorded.
    set(values, key && Array.isArray(list) ? `${field}.${Math.min(Number(key), list.length)}` : path, value);
    saver.edit(values);
    reset(values as Values, { keepErrors: true });
  }

  return { control, saver, write, labelOf: (path) => labelIn(texts, path) };
}
