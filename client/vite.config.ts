import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** Small pieces that most pages use. Each would be a request of its own, too short to be compressed. */
const BASICS =
  /icons\/(calendar-plus|chart-column|eye|hourglass|image|map-pin|message-circle|pencil|scroll-text|search-x|sliders-horizontal|sparkles|star|users)\.mjs$|src\/shared\/(layout\/(advisory|details|has-markdown|markdown|page|page-title|panel|prose|section|status-badge|tab-list|tab-panels|url-tabs)|format\/(money|score)|people\/levels|url\/.+|event-status|visibilities)\.tsx?$/;

/** The team's heavier screens, the AI pages and the admins'. They are made of many chunks, whose names every visitor would download. */
const BACKSTAGE =
  /\/(character-page|intrigue-page|timeline-page|preview-page|roles-page|characters-page|team-tools|cast-tab|scenario|content-manager|proposals?-page|import-page|management-panel|messages|my-ai-page|admin-\w+-page|playground-page)-/;

export default defineConfig({
  plugins: [react()],
  build: {
    // The Content-Security-Policy refuses fonts given as data: addresses.
    assetsInlineLimit: 0,
    // In kB before compression. The entry chunk holds React, Apollo and Chakra; the browser tests check what is sent.
    chunkSizeWarningLimit: 800,
    modulePreload: {
      resolveDependencies: (file, dependencies) => (BACKSTAGE.test(file) ? [] : dependencies),
    },
    rolldownOptions: {
      // The graph's library has a directive for the React compiler, which is not used here.
      checks: { moduleLevelDirective: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 1 },
            { name: 'basics', test: BASICS },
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
