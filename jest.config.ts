import type { Config } from 'jest';

const server: Config = {
  displayName: 'server',
  roots: ['<rootDir>/server/src', '<rootDir>/server/test'],
  testMatch: ['**/*.test.ts'],
  // Plain Node, where a worker loads the server once. Jest's sandbox would load it again for each file.
  runner: 'jest-light-runner/child-process',
  globalSetup: '<rootDir>/server/test/harness/global-setup.js',
  setupFiles: ['<rootDir>/server/test/harness/register-typescript.js'],
  transform: {},
};

const config: Config = {
  projects: [server, '<rootDir>/client/jest.config.js'],
  // A bound against hangs on a busy machine, not a speed target. The server's runner has none.
  testTimeout: 120_000,
  maxWorkers: 2,
};

export default config;
