import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** GraphiQL and its editor weigh more than all the rest. */
const LEFT_OUT = 'playground';

/** The manifest, and a service worker that lists every script and style that the pages can load. */
export function installable(): PluginOption {
  const reached = new Set<string>();
  const listChunks: Plugin = {
    name: 'list-chunks',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { isEntry, fileName } of chunks) if (isEntry) reached.add(fileName);
      // A set's iterator also visits what is added on the way.
      for (const name of reached) {
        const chunk = bundle[name];
        if (chunk?.type !== 'chunk') continue;
        const lazy = chunk.dynamicImports.filter((other) => bundle[other]?.name !== LEFT_OUT);
        for (const other of [...chunk.imports, ...lazy, ...(chunk.viteMetadata?.importedCss ?? [])])
          reached.add(other);
      }
    },
  };
  return [
    listChunks,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      // The application registers it, for signed-in people only.
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'favicon.svg', 'assets/*.{js,css}', 'assets/*-latin-*.woff2'],
        maximumFileSizeToCacheInBytes: 4_000_000,
        manifestTransforms: [
          (files) => ({ manifest: files.filter(({ url }) => !/\.(js|css)$/.test(url) || reached.has(url)) }),
        ],
      },
      manifest: {
        id: '/',
        name: 'Coulisses',
        short_name: 'Coulisses',
        description: 'Vos jeux de rôle grandeur nature, vos fiches et vos billets, même sans réseau.',
        lang: 'fr',
        display: 'standalone',
        theme_color: '#8e1f2f',
        background_color: '#f7f1e6',
        icons: [
          { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ];
}
