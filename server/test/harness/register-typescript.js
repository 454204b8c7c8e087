import { fileURLToPath } from 'node:url';

// As the `coulisses` command does.
process.env.NODE_ENV = 'production';
process.setSourceMapsEnabled(true);
process.env.SWC_NODE_SOURCE_MAP_MODE = 'inline';
process.env.SWC_NODE_PROJECT = fileURLToPath(new URL('../../tsconfig.json', import.meta.url));
await import('@swc-node/register/esm-register');
await import('reflect-metadata');
