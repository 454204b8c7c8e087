import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatNumber } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { shown } from '../text.js';
import { parseJson } from './parse-json.js';
import { damaged, foreign, overLimit } from './refusals.js';

const FORMAT = 'coulisses-archive';
/** Raise it with any change to the content, and keep reading the former ones. */
const VERSION = 4;
const MANIFEST = 'manifest.json';
const MOST_ENTRIES = 20_000;

/** What the manifest vouches for, by path. */
export type Entries = Map<string, Buffer>;

const identity = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const listing = z.object({ sha256: z.record(z.string(), z.string()) });

const digestOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

export function pack(ctx: Context, entries: Entries): Promise<Buffer> {
  const sha256 = Object.fromEntries([...entries].map(([path, bytes]) => [path, digestOf(bytes)]));
  const manifest = Buffer.from(JSON.stringify({ format: FORMAT, version: VERSION, sha256 }, null, 2));
  return ctx.services.zips.pack(new Map([[MANIFEST, manifest], ...entries]));
}

async function inflate(ctx: Context, bytes: Buffer): Promise<Entries> {
  if (bytes.toString('latin1', 0, 4) !== 'PK\x03\x04') throw foreign();
  try {
    return await ctx.services.zips.unpack(bytes, {
      keep: (name) => !name.endsWith('/'),
      check(seen) {
        if (seen.entries > MOST_ENTRIES) throw overLimit(`${formatNumber(MOST_ENTRIES)} fichiers`);
        if (seen.bytes > LIMITS.archiveInflatedBytes)
          throw overLimit(`${LIMITS.archiveInflatedBytes / 1e6}\u00a0Mo une fois décompressée`);
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? error : damaged('elle est incomplète ou ne se décompresse pas');
  }
}

function readChecksums(manifest: Buffer): Record<string, string> {
  const json = parseJson(MANIFEST, manifest);
  const { data: known } = identity.safeParse(json);
  if (!known) throw foreign();
  if (known.version > VERSION) {
    throw new Refusal(
      'VALIDATION',
      `Cette archive vient d’une version plus récente de Coulisses (format ${known.version}, ce site lit le format ${VERSION}) : demandez à son administrateur de le mettre à jour.`,
    );
  }
  const { data } = listing.safeParse(json);
  if (!data) throw damaged('la liste de ses fichiers est illisible');
  return data.sha256;
}

/** Safari unzips what it downloads: zipped again, an archive is one folder deep, among the system's files. */
export async function unpack(ctx: Context, bytes: Buffer): Promise<Entries> {
  const all = await inflate(ctx, bytes);
  const [found, another] = [...all].filter(([path]) => `/${path}`.endsWith(`/${MANIFEST}`));
  if (!found || another) throw foreign();
  const folder = found[0].slice(0, -MANIFEST.length);
  return new Map(
    Object.entries(readChecksums(found[1])).map(([path, digest]) => {
      const entry = all.get(folder + path);
      if (!entry) throw damaged(`il lui manque le fichier ${shown(path)}`);
      if (digestOf(entry) !== digest) throw damaged(`le fichier ${shown(path)} a été modifié`);
      return [path, entry];
    }),
  );
}
