import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

/** The pages that the server writes a preview of. It reads their scripts in `preloads.json`. */
const PUBLIC_PAGES = ['home-page', 'events-page', 'event-page', 'faq-page'];
const FONTS = /\/(inter-latin-wght|cinzel-latin-600)-normal-.*\.woff2$/;

/** A chunk and all that it needs before it can run. */
function filesOf(bundle: Rolldown.OutputBundle, name: string): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const first = chunks.find((chunk) => chunk.name === name);
  if (!first) throw new Error(`No chunk is named ${name}.`);
  const files = new Set([first.fileName]);
  // A set's iterator also visits what is added on the way.
  for (const file of files)
    for (const other of chunks.find(({ fileName }) => fileName === file)?.imports ?? []) files.add(other);
  return [...files];
}

async function compress(path: string, quality: number): Promise<void> {
  const bytes = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: Math.min(quality, 9) }));
}

/** Lets the page paint with no other request, and ask at once for all that it will need, already compressed. */
export function firstLoad(): Plugin {
  return {
    name: 'first-load',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (page, { bundle = {} }) => ({
        html: page
          .replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/, (link, file: string) => {
            const styles = bundle[file];
            return styles?.type === 'asset' ? `<style>${String(styles.source)}</style>` : link;
          })
          // The preview's fonts and picture come first.
          .replace('<script type="module"', '$& fetchpriority="low"'),
        tags: Object.keys(bundle)
          .filter((file) => FONTS.test(file))
          .map((file) => ({
            tag: 'link',
            attrs: { rel: 'preload', as: 'font', type: 'font/woff2', crossorigin: true, href: `/${file}` },
            injectTo: 'head',
          })),
      }),
    },
    async writeBundle({ dir = '' }, bundle) {
      const entry = filesOf(bundle, 'index');
      const preloads = Object.fromEntries(
        PUBLIC_PAGES.map((name) => [name, filesOf(bundle, name).filter((file) => !entry.includes(file))]),
      );
      await writeFile(join(dir, 'preloads.json'), JSON.stringify(preloads));
      // Brotli's best is some fifty times slower, so only a first visit's files get it.
      const first = [...entry, ...Object.values(preloads).flat()];
      await Promise.all(
        Object.keys(bundle)
          .filter((file) => /^assets\/.*\.(js|css|ttf)$/.test(file))
          .map((file) => compress(join(dir, file), first.includes(file) ? 11 : 5)),
      );
    },
  };
}
