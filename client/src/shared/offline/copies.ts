import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { session } from '../session/session';
import { createStore } from '../store';
import { DATABASE, readNote, subscribeToNotes } from './device';

export type CopyKind = 'player' | 'team';

export interface Copy<Data = unknown> {
  kind: CopyKind;
  eventId: string;
  /** Tells which queries gave `data`. A release reads only the shapes that it writes. */
  shape: string;
  revision: number;
  /** When the server last said that it was up to date. */
  savedAt: string;
  data: Data;
  /** The addresses of its pictures and attachments. */
  files: string[];
  isWhole: boolean;
}

interface Stores extends DBSchema {
  copies: { key: [CopyKind, string]; value: Copy };
  files: { key: string; value: { bytes: ArrayBuffer; headers: [string, string][] } };
}

/** Undefined until they are read. */
export const copies = createStore<Copy[] | undefined>(undefined);

subscribeToNotes(() => {
  if (!readNote('owner')) copies.set([]);
});

function isOwnerHere(): boolean {
  const state = session.getState();
  const owner = readNote('owner');
  if (state.status === 'signed-in') return state.userId === owner;
  return owner !== null && (state.status === 'loading' || state.status === 'failed');
}

/** Does nothing once the owner has left, so a late answer cannot undo a wipe. It closes, or the wipe would wait. */
async function withStores<Result>(
  work: (db: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result | undefined> {
  if (!isOwnerHere()) return undefined;
  const db = await openDB<Stores>(DATABASE, 1, {
    upgrade(created) {
      created.createObjectStore('copies', { keyPath: ['kind', 'eventId'] });
      created.createObjectStore('files');
    },
  });
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

export async function loadCopies(): Promise<Copy[]> {
  const all = (await withStores((db) => db.getAll('copies')).catch(() => undefined)) ?? [];
  copies.set(all);
  return all;
}

async function change(work: (db: IDBPDatabase<Stores>) => Promise<unknown>): Promise<void> {
  await withStores(async (db) => {
    await work(db);
    const used = new Set((await db.getAll('copies')).flatMap(({ files }) => files));
    for (const path of await db.getAllKeys('files')) if (!used.has(path)) await db.delete('files', path);
  });
  await loadCopies();
}

export const saveCopy = (copy: Copy): Promise<void> => change((db) => db.put('copies', copy));

export const dropCopy = (kind: CopyKind, eventId: string): Promise<void> =>
  change((db) => db.delete('copies', [kind, eventId]));

/** Does nothing if the copy is gone. */
export function amendCopy<Data>(
  kind: CopyKind,
  eventId: string,
  amend: (copy: Copy<Data>) => Partial<Copy<Data>>,
): Promise<void> {
  return change(async (db) => {
    const { store, done } = db.transaction('copies', 'readwrite');
    const copy = (await store.get([kind, eventId])) as Copy<Data> | undefined;
    await Promise.all([copy && store.put({ ...copy, ...amend(copy) }), done]);
  });
}

export async function listFiles(): Promise<string[]> {
  return (await withStores((db) => db.getAllKeys('files'))) ?? [];
}

export async function saveStoredFile(path: string, response: Response): Promise<void> {
  const headers = [...response.headers].filter(([name]) => /^content-(type|disposition)$/.test(name));
  const bytes = await response.arrayBuffer();
  await withStores((db) => db.put('files', { bytes, headers }, path));
}

export async function readStoredFile(path: string): Promise<Response | undefined> {
  const file = await withStores((db) => db.get('files', path));
  return file && new Response(file.bytes, { headers: file.headers });
}
