import { fileURLToPath } from 'node:url';

// The same depth under server/src and server/dist.
const packageRoot = new URL('../../../', import.meta.url);

export const SCHEMA_FILE = fileURLToPath(new URL('schema.graphql', packageRoot));
export const MANIFEST_FILE = fileURLToPath(new URL('package.json', packageRoot));
export const CLIENT_DIRECTORY = fileURLToPath(new URL('client/dist', packageRoot));
