import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    // The Content-Security-Policy refuses fonts given as data: addresses.
    assetsInlineLimit: 0,
    // In kB before compression. The entry chunk holds React, Apollo and Chakra; the browser tests check what is sent.
    chunkSizeWarningLimit: 800,
  },
  server: {
    proxy: { '^/(graphql|files/|uploads/|calendar/)': `http://127.0.0.1:${process.env.PORT ?? 4000}` },
  },
});
