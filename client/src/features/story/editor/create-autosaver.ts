import { toFailure, type Failure } from '../../../shared/api/failure';
import type { Row } from '../../../shared/forms/use-versioned-form';
import { createStore, type Store } from '../../../shared/store';
import { isSame, mergeVersions } from './merge-versions';

const PAUSE_MS = 1000;
const RETRY_MS = 5000;

type Values = Record<string, unknown>;

/** All that is needed to go on after a reload. */
export interface Draft {
  /** The saved row from which `values` derive. */
  base: Row<Values>;
  values: Values;
  /** Fields whose save got no answer, and may have gone through. */
  unanswered: Values;
  /** The paths of texts that someone else rewrote too. Their version is in `base`. */
  conflicts: string[];
}

export interface SaveState extends Draft {
  isUnsaved: boolean;
  isKeptLocally: boolean;
  /** Messages by path. Those fields wait, and the others are saved. */
  errors: Record<string, string>;
  failure?: Failure;
}

export interface Surroundings {
  /** Gives the messages of the fields that cannot be sent, by path. */
  check: (changes: Values) => Record<string, string>;
  send: (changes: Values, version: number | null) => Promise<Row<Values>>;
  /** Fetches the row again, which then comes through `receive`. */
  refresh: () => Promise<unknown>;
  show: (values: Values) => void;
  keep: (draft: Draft | null) => boolean;
  isText: (path: string) => boolean;
  /** False once its author has signed out, or has opened the item again. */
  isCurrent: (saver: Autosaver) => boolean;
}

export interface Autosaver extends Pick<Store<SaveState>, 'get' | 'subscribe'> {
  edit: (values: Values) => void;
  receive: (row: Row<Values>) => void;
  settle: (path: string) => void;
  save: () => Promise<void>;
}

export const fieldOf = (path: string): string => path.replace(/\..*/, '');

function pick<Value>(values: Record<string, Value>, keeps: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => keeps(key)));
}

function changesOf({ base, values }: Draft): Values {
  return pick(values, (name) => !isSame(values[name], base.values[name]));
}

/** Saves a row as it is edited. It outlives its screen, so that text left offline still goes when it can. */
export function createAutosaver(draft: Draft, around: Surroundings): Autosaver {
  const isUnsaved = (state: Draft): boolean => Object.keys(changesOf(state)).length > 0;
  const store = createStore<SaveState>({
    ...draft,
    isUnsaved: isUnsaved(draft),
    isKeptLocally: true,
    errors: {},
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isSending = false;
  let latest = draft.base;
  let merged = draft.base;

  function update(changes: Partial<SaveState>): void {
    const before = store.get();
    const state = { ...before, ...changes };
    const { base, values, unanswered, conflicts } = state;
    state.isUnsaved = isUnsaved(state) || Object.keys(unanswered).length > 0;
    // A tab that only reads must leave alone the draft of another tab.
    if ((state.isUnsaved || before.isUnsaved) && around.isCurrent(saver))
      state.isKeptLocally = around.keep(state.isUnsaved ? { base, values, unanswered, conflicts } : null);
    store.set(state);
  }

  function saveIn(delay: number): void {
    clearTimeout(timer);
    if (store.get().isUnsaved) timer = setTimeout(() => void save(), delay);
  }

  function mergeLatest(): void {
    const { base, values: mine, unanswered, conflicts } = store.get();
    if (isSending || isSame(latest, merged) || (latest.version ?? 0) < (base.version ?? 0)) return;
    merged = latest;
    const theirs = latest.values;
    const landed = pick(unanswered, (name) => isSame(unanswered[name], theirs[name]));
    const { values, clashes } = mergeVersions({ base: { ...base.values, ...landed }, mine, theirs });
    const open = [...new Set([...conflicts, ...clashes.filter(around.isText)])];
    update({ base: latest, values, unanswered: {}, conflicts: open, failure: undefined });
    around.show(values);
    saveIn(0);
  }

  async function send(changes: Values): Promise<void> {
    const { base, unanswered } = store.get();
    update({ unanswered: { ...changes, ...unanswered } });
    try {
      merged = await around.send(changes, base.version);
      // What was sent stands for what was stored: the server's tidying must not disturb the typing.
      const saved = { version: merged.version, values: { ...base.values, ...changes } };
      update({ base: saved, unanswered: {}, failure: undefined });
      saveIn(PAUSE_MS);
    } catch (error) {
      const failure = toFailure(error);
      if (failure.code === undefined) throw error;
      update({ unanswered });
      const refused = pick(failure.fields, (path) => fieldOf(path) in changes);
      // The other version then comes through `receive`, and the saving goes on from there.
      if (failure.code === 'CONFLICT') {
        await around.refresh();
        return;
      }
      if (Object.keys(refused).length === 0) throw error;
      update({ errors: { ...store.get().errors, ...refused }, failure: undefined });
      saveIn(0);
    }
  }

  async function save(): Promise<void> {
    clearTimeout(timer);
    const state = store.get();
    if (isSending || !state.isUnsaved || !around.isCurrent(saver)) return;
    const changed = { ...pick(state.values, (name) => name in state.unanswered), ...changesOf(state) };
    const errors = { ...state.errors, ...around.check(changed) };
    const held = [...Object.keys(errors), ...state.conflicts].map(fieldOf);
    const changes = pick(changed, (name) => !held.includes(name));
    update({ errors });
    if (Object.keys(changes).length === 0) return;

    isSending = true;
    await send(changes).catch((error: unknown) => {
      const failure = toFailure(error);
      update({ failure });
      if (failure.code === undefined) saveIn(RETRY_MS);
    });
    isSending = false;
    mergeLatest();
  }

  const saver: Autosaver = {
    get: store.get,
    subscribe: store.subscribe,
    save,
    edit(values) {
      const { values: before, errors, failure } = store.get();
      const isUntouched = (path: string): boolean => isSame(before[fieldOf(path)], values[fieldOf(path)]);
      update({ values, errors: pick(errors, isUntouched) });
      if (failure && !store.get().isUnsaved) update({ failure: undefined });
      saveIn(PAUSE_MS);
    },
    receive(row) {
      latest = row;
      mergeLatest();
    },
    settle(path) {
      update({ conflicts: store.get().conflicts.filter((other) => other !== path) });
      saveIn(0);
    },
  };
  return saver;
}
