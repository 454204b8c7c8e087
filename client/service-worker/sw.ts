// Keeps the application's own files. It never stores an answer of the API, nor a private file.
import {
  isOutOfStorage,
  PAGE,
  releaseOf,
  SHELL_CACHE,
  START_CACHE,
  type WorkerNews,
} from '../src/shared/offline/shell-caches';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string }[] };

const FILES = self.__WB_MANIFEST.map(({ url }) => `/${url}`).filter((path) => path !== PAGE);
const NOT_A_PAGE = /^\/(graphql|files|story-files|uploads|downloads|calendar|unsubscribe)\b|\.\w{2,5}$/;
const PATIENCE_MS = 3000;
const PARALLEL_DOWNLOADS = 4;
/** A tab that was opened on an earlier release still asks for its chunks. */
const KEPT_RELEASES = 3;

const isHashed = (path: string): boolean => path.startsWith('/assets/');
const stored = (path: string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName, ignoreVary: true });

async function tell(news: WorkerNews): Promise<void> {
  for (const tab of await self.clients.matchAll({ includeUncontrolled: true })) tab.postMessage(news);
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path, { cache: isHashed(path) ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response;
}

async function install(): Promise<void> {
  const page = await download(PAGE);
  const release = releaseOf(await page.clone().text());
  if (!FILES.includes(release)) throw new Error('The server has moved on to another release.');
  const cache = await caches.open(SHELL_CACHE + release);
  const waiting = [...FILES];
  async function work(): Promise<void> {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      const known = isHashed(path) ? await stored(path) : undefined;
      await cache.put(path, known ?? (await download(path)));
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  await cache.put(PAGE, page);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(SHELL_CACHE));
  const release = names.map((name) => name.slice(SHELL_CACHE.length)).find((one) => FILES.includes(one));
  const started = releaseOf((await (await stored(PAGE, START_CACHE))?.text()) ?? '');
  for (const name of names.slice(0, -KEPT_RELEASES))
    if (![release, started].includes(name.slice(SHELL_CACHE.length))) await caches.delete(name);
  await self.clients.claim();
  if (release) await tell({ activated: release });
}

/** The server's page if it comes in time, since a dead network hangs rather than fails. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response && response.status < 500) return response;
  return (await stored(PAGE, START_CACHE)) ?? (await stored(PAGE)) ?? fresh;
}

self.addEventListener('install', (event) =>
  event.waitUntil(
    install().catch(async (error: unknown) => {
      if (isOutOfStorage(error)) await tell({ isFull: true });
      throw error;
    }),
  ),
);

self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (request.mode === 'navigate') {
    if (!NOT_A_PAGE.test(pathname)) event.respondWith(openPage(request));
  } else if (isHashed(pathname) || FILES.includes(pathname)) {
    event.respondWith(stored(pathname).then((known) => known ?? fetch(request)));
  }
});
