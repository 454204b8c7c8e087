/** @type {import('jest').Config} */
export default {
  displayName: 'client',
  roots: ['<rootDir>/src'],
  testEnvironment: '<rootDir>/test/environment.js',
  setupFilesAfterEnv: ['@testing-library/jest-dom/jest-globals'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } }],
  },
};
