import { shell } from '../../shared/offline/keeping';
import { currentRelease } from '../../shared/offline/release';
import { PAGE, SHELL_CACHE, START_CACHE, type WorkerNews } from '../../shared/offline/shell-caches';
import { createStore } from '../../shared/store';

const UPDATE_EVERY_MS = 15 * 60_000;

export const hasNewRelease = createStore(false);

let checkedAt = 0;

const cachedPage = (): Promise<Response | undefined> =>
  caches.match(PAGE, { cacheName: SHELL_CACHE + currentRelease(), ignoreVary: true });

function hear({ data }: MessageEvent<WorkerNews>): void {
  if ('activated' in data) hasNewRelease.set(data.activated !== currentRelease());
  else if (shell.get() !== 'cached') shell.set('full');
}

async function look(worker: ServiceWorkerRegistration): Promise<void> {
  if (worker.active && (await cachedPage())) shell.set('cached');
  else if (shell.get() !== 'full') shell.set((worker.installing ?? worker.waiting) ? 'loading' : 'failed');
}

/** Installs the service worker, or looks for a newer one. Returns whether this browser can work offline. */
export async function keepShell(): Promise<boolean> {
  const workers = import.meta.env.PROD && 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;
  workers?.addEventListener('message', hear);
  workers?.startMessages();
  let worker = await workers?.getRegistration().catch(() => undefined);
  if (worker && (shell.get() === 'failed' || Date.now() - checkedAt > UPDATE_EVERY_MS)) {
    checkedAt = Date.now();
    worker.update().catch(() => undefined);
  }
  try {
    worker ??= await workers?.register('/sw.js');
  } catch {
    if (shell.get() !== 'full') shell.set('failed');
    return false;
  }
  if (!worker) {
    shell.set('unsupported');
    return false;
  }
  const found = worker;
  const follow = (): void => {
    if (found.installing) found.installing.onstatechange = () => void look(found);
    if (found.installing && shell.get() === 'failed') shell.set('loading');
  };
  found.onupdatefound = follow;
  follow();
  await look(found);
  return true;
}

/** With no network, the service worker will open this release rather than one that may not read its copies. */
export async function startFromThisRelease(): Promise<void> {
  const page = await cachedPage();
  if (page) await (await caches.open(START_CACHE)).put(PAGE, page);
}
