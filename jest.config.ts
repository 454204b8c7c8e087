import type { Config } from 'jest';

const server: Config = {
  displayName: 'server',
  roots: ['<rootDir>/server/src', '<rootDir>/server/test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/server/test/harness/global-setup.js',
  setupFiles: ['reflect-metadata'],
  extensionsToTreatAsEsm: ['.ts'],
  // Not `.json.js`: some packages wrap their data that way.
  moduleNameMapper: { '^(\\.{1,2}/.*)(?<!\\.json)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
          keepClassNames: true,
        },
      },
    ],
  },
};

const config: Config = {
  projects: [server, '<rootDir>/client/jest.config.js'],
  // A bound against hangs on a busy machine, not a speed target.
  testTimeout: 120_000,
  maxWorkers: 2,
  // Each embedded database leaves WebAssembly memory behind in its worker.
  workerIdleMemoryLimit: '1GB',
};

export default config;
