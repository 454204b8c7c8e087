import type { Page } from '@playwright/test';

interface Stored {
  /** Every key and value of localStorage, sessionStorage and IndexedDB. */
  text: string;
  /** The address of everything in Cache Storage. */
  cached: string[];
}

export function dumpStorage(page: Page): Promise<Stored> {
  return page.evaluate(async () => {
    const answer = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const found: unknown[] = [...Object.entries(localStorage), ...Object.entries(sessionStorage)];
    for (const { name = '' } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      // It was wiped since it was listed. Opening it would leave an empty one, which the page could not use.
      opening.onupgradeneeded = () => opening.transaction?.abort();
      const db = await answer(opening).catch((error: unknown) => {
        if (opening.error?.name !== 'AbortError') throw error;
      });
      if (!db) continue;
      for (const store of Array.from(db.objectStoreNames)) {
        const rows = db.transaction(store).objectStore(store);
        found.push(...(await Promise.all([answer(rows.getAllKeys()), answer(rows.getAll())])).flat());
      }
      db.close();
    }
    const cached: string[] = [];
    for (const name of await caches.keys())
      for (const { url } of await (await caches.open(name)).keys()) cached.push(new URL(url).pathname);
    return { text: found.map((value) => JSON.stringify(value)).join('\n'), cached };
  });
}
