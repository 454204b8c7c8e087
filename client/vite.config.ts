import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { firstLoad } from './first-load.ts';
import { installable } from './installable.ts';

/** Small pieces that most pages use. Each would be a request of its own, too short to be compressed. */
const BASICS =
  /icons\/(calendar-plus|chart-column|eye|hourglass|image|map-pin|message-circle|pencil|scroll-text|search-x|sliders-horizontal|sparkles|star|users)\.mjs$|src\/shared\/(layout\/(advisory|details|has-markdown|markdown|page|page-title|panel|prose|section|status-badge|tab-list|tab-panels|url-tabs)|format\/(money|score)|people\/levels|url\/.+|event-status|visibilities)\.tsx?$/;

/** The same for the pieces of a first visit: those of any event, those of a list, and those of an event's page. */
const EVENT_BASICS =
  /components\/grid\/grid\.js$|\/(format\/(dates|summarize)|event-cover|event-facts|event-status-badge)(\.generated)?\.tsx?$/;
const LIST_PARTS =
  /icons\/(arrow-right|ticket)\.mjs$|\/simple-grid\.js$|\/(list\/event-list|legal-links|curtain)\.tsx?$/;
const EVENT_PARTS =
  /\/(event-not-found|time-zones|zoned-moment|use-live-event|describe-joining|wrapping|(register-panel|rate-event-card|handouts|event-form)\.generated)\.tsx?$/;

/** The team's screens, the AI pages and the admins'. They are made of many chunks, whose names every visitor would download. */
const BACKSTAGE =
  /\/(character-page|intrigue-page|timeline-page|preview-page|roles-page|characters-page|team-tools|cast-tab|scenario|content-manager|proposals?-page|import-page|management-panel|messages|my-ai-page|admin-\w+-page|playground-page|run-page|check-in-page|(manage|guests|history|participants?|payments|questionnaire|reviews|team|tickets|casting|create-event|edit-event)-page|reader|keeper|offline-notices)-/;

/** Gives GraphiQL the CommonJS copy of `graphql`. Sharing Apollo's would add what it alone uses to the entry chunk. */
const graphqlApart: Plugin = {
  name: 'graphql-apart',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^graphql$/ },
    handler(_source, importer) {
      const isGraphiql = /node_modules\/(@?graphiql|monaco-graphql|graphql-language-service)\//.test(
        importer ?? '',
      );
      return isGraphiql ? this.resolve('graphql/index.js', importer) : null;
    },
  },
};

export default defineConfig({
  plugins: [react(), graphqlApart, firstLoad(), installable()],
  // The playground's workers import their formatter on demand.
  worker: { format: 'es' },
  // The development server cannot bundle this file's `?worker` imports ahead of time.
  optimizeDeps: { exclude: ['@graphiql/react/setup-workers/vite'] },
  build: {
    // The Content-Security-Policy refuses fonts given as data: addresses.
    assetsInlineLimit: 0,
    // In kB before compression. The largest chunk is the playground's editor; the browser tests check what visitors get.
    chunkSizeWarningLimit: 2400,
    modulePreload: {
      // A browser that cannot preload still imports each chunk.
      polyfill: false,
      resolveDependencies: (file, dependencies) => (BACKSTAGE.test(file) ? [] : dependencies),
    },
    rolldownOptions: {
      // The graph's library has a directive for the React compiler, which is not used here.
      checks: { moduleLevelDirective: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 3 },
            { name: 'basics', test: BASICS, priority: 2 },
            { name: 'event-basics', test: EVENT_BASICS, priority: 1 },
            { name: 'list-parts', test: LIST_PARTS },
            { name: 'event-parts', test: EVENT_PARTS },
          ],
        },
      },
    },
  },
  server: {
    proxy: {
      '^/(graphql|files/|story-files/|uploads/|downloads/|calendar/)': `http://127.0.0.1:${process.env.PORT ?? 4000}`,
    },
  },
});
