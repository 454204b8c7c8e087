import { isCopyShown, isDown } from '../offline/connection';
import { session } from '../session/session';
import { authenticatedFetch } from './authenticated-fetch';

async function readStored(path: string): Promise<Response | undefined> {
  return import('../offline/copies')
    .then(({ readStoredFile }) => readStoredFile(path))
    .catch(() => undefined);
}

/** A private file, from the server or, with no network, from a copy that holds it. */
export async function fetchFile(path: string, signal?: AbortSignal): Promise<Response> {
  const stored = isCopyShown.get() || isDown.get() ? await readStored(path) : undefined;
  return stored ?? authenticatedFetch(session, fetch)(path, { signal });
}
