import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { ZodType } from 'zod';
import { propertyOf, SetupError } from '../../kernel/errors.js';
import { describeFileError } from './file-errors.js';
import {
  BACKUP_FORMAT,
  BATCH_BYTES,
  type Heading,
  headingSchema,
  type Manifest,
  manifestSchema,
  sealSchema,
  signatureSchema,
} from './format.js';

const NEWLINE = 0x0a;
const OPENING_BRACKET = 0x5b;
/** Far above the largest row, an upload. It bounds the memory that a wrong file can take. */
const LONGEST_LINE_BYTES = 128_000_000;

export const NEWER_BACKUP =
  'Cette sauvegarde vient d’une version plus récente de Coulisses : mettez-le à jour, puis recommencez.';

class Damage extends Error {}

/** Each line with its newline, as it was hashed. */
async function* readLines(path: string): AsyncGenerator<Buffer> {
  // A failure of either stream is thrown by the loop.
  const chunks = pipeline(createReadStream(path), createGunzip({ chunkSize: 1 << 18 }), () => undefined);
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      yield Buffer.concat([...parts, chunk.subarray(start, end)]);
      parts = [];
      size = 0;
    }
    parts.push(chunk.subarray(start));
    size += chunk.length - start;
    if (size > LONGEST_LINE_BYTES) throw new Damage();
  }
  if (size > 0) throw new Damage();
}

function parse<Value>(schema: ZodType<Value>, line: Buffer): Value | undefined {
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch {
    return undefined;
  }
}

function explain(error: unknown, path: string, isBackup: boolean): unknown {
  const code = propertyOf(error, 'code');
  if (error instanceof Damage || code?.startsWith('Z_')) {
    return new SetupError(
      isBackup
        ? `La sauvegarde ${path} est endommagée ou incomplète : copiez-la de nouveau, ou prenez-en une autre.`
        : `Le fichier ${path} n’est pas une sauvegarde de Coulisses, ou il est endommagé. Donnez le fichier tel qu’il a été écrit, sans le décompresser.`,
    );
  }
  return code ? new SetupError(`Impossible de lire ${path} : ${describeFileError(error)}.`) : error;
}

/** A section gives one or more parts, the last of which may have no row. */
export type Part = { manifest: Manifest } | { heading: Heading; rows: string[] };

/** The file is known to be whole only once this has ended without throwing. */
export async function* readBackup(path: string): AsyncGenerator<Part> {
  const hash = createHash('sha256');
  const counts: number[] = [];
  let isBackup = false;
  let isSealed = false;
  let heading: Heading | undefined;
  let rows: string[] = [];
  let size = 0;
  let count = 0;
  try {
    for await (const line of readLines(path)) {
      if (isSealed) throw new Damage();
      if (!isBackup) {
        if ((parse(signatureSchema, line)?.format ?? 0) > BACKUP_FORMAT) throw new SetupError(NEWER_BACKUP);
        const manifest = parse(manifestSchema, line);
        if (!manifest) throw new Damage();
        isBackup = true;
        yield { manifest };
      } else if (heading && line[0] === OPENING_BRACKET) {
        rows.push(line.toString());
        count += 1;
        size += line.length;
        if (size >= BATCH_BYTES) {
          yield { heading, rows };
          [rows, size] = [[], 0];
        }
      } else {
        if (heading) {
          yield { heading, rows };
          counts.push(count);
          [rows, size, count] = [[], 0, 0];
        }
        heading = parse(headingSchema, line);
        if (!heading) {
          const seal = parse(sealSchema, line);
          isSealed = seal?.sha256 === hash.copy().digest('hex') && seal.counts.join() === counts.join();
          if (!isSealed) throw new Damage();
        }
      }
      hash.update(line);
    }
    if (!isSealed) throw new Damage();
  } catch (error) {
    throw explain(error, path, isBackup);
  }
}

/** Reads the whole file, with no database. */
export async function verifyBackup(path: string): Promise<Manifest> {
  let manifest: Manifest | undefined;
  for await (const part of readBackup(path)) if ('manifest' in part) manifest = part.manifest;
  return manifestSchema.parse(manifest);
}
