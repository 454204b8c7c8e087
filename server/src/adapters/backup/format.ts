import { z } from 'zod';
import type { Config } from '../../kernel/config.js';
import { deriveKey } from '../../kernel/secrets.js';

// Gzipped JSON lines: a manifest, sections that are each a heading and its rows, then a seal.
// docs/backups.md describes it. A new format needs a stored backup in server/test/fixtures/backups.

export const BACKUP_FORMAT = 1;

/** All that every format, past or future, begins with. */
export const signatureSchema = z.object({ backupOf: z.literal('coulisses'), format: z.int().positive() });

export const manifestSchema = signatureSchema.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  queues: z.array(z.string()),
  keyFingerprint: z.string(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const headingSchema = z.object({
  kind: z.enum(['table', 'sequences', 'jobs']),
  name: z.string(),
  columns: z.array(z.string()),
});
export type Heading = z.infer<typeof headingSchema>;

/** The number of rows of each section, in order, and the hash of every line before this one. */
export const sealSchema = z.object({ counts: z.array(z.int()), sha256: z.string() });

/** Each row is the text of a JSON array, whose values are PostgreSQL's text forms or null. */
export interface Section {
  heading: Heading;
  batches: AsyncIterable<string[]>;
}

/** Rows travel in batches of about this size, or alone when they are larger. */
export const BATCH_BYTES = 4_000_000;

/** Tells two keys apart, and gives neither away. */
export function keyFingerprint(config: Config): string {
  return deriveKey(config, 'backup-fingerprint').toString('hex').slice(0, 16);
}
