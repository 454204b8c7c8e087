import type { Download } from './download.js';

/** Backups of the whole database. Each takes a connection of its own, so none is asked for in a transaction. */
export interface BackupStore {
  /** Writes one in the backup directory. */
  save(now: Date, signal?: AbortSignal): Promise<{ path: string; sizeBytes: number }>;
  /** Removes the older ones from it, and in any case what a killed process left half written. */
  removeBefore(limit: Date | null): Promise<void>;
  download(now: Date): Promise<Download>;
}
