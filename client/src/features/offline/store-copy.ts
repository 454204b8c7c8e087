import { authenticatedFetch } from '../../shared/api/authenticated-fetch';
import {
  amendCopy,
  dropCopy,
  listFiles,
  saveCopy,
  saveStoredFile,
  type Copy,
} from '../../shared/offline/copies';
import { session } from '../../shared/session/session';
import { findFiles } from './find-files';

const NOT_FOUND = 404;
const FILE_PATIENCE_MS = 120_000;

/** The texts come first, so that what was withdrawn goes even if a file then fails. */
export async function storeCopy(copy: Omit<Copy, 'files' | 'isWhole' | 'savedAt'>): Promise<void> {
  const { kind, eventId } = copy;
  const files = findFiles(copy.data);
  const held = await listFiles();
  const missing = files.filter((path) => !held.includes(path));
  try {
    await saveCopy({ ...copy, files, isWhole: missing.length === 0, savedAt: new Date().toISOString() });
  } catch (error) {
    // The older copy may hold what its reader has lost since.
    await dropCopy(kind, eventId);
    throw error;
  }
  if (missing.length === 0) return;
  for (const path of missing) {
    const signal = AbortSignal.timeout(FILE_PATIENCE_MS);
    const response = await authenticatedFetch(session, fetch)(path, { signal });
    // A text may name a picture that no longer exists.
    if (response.status === NOT_FOUND) continue;
    if (!response.ok) throw new Error(`File refused with status ${response.status}.`);
    await saveStoredFile(path, response);
  }
  await amendCopy(kind, eventId, () => ({ isWhole: true }));
}
