/** Later versions of V8 count calls instead, and refuse the first flag. */
export const OPTIMISE_LATER = process.versions.node.startsWith('20.')
  ? '--interrupt-budget=1000000'
  : '--invocation-count-for-turbofan=20000';

/**
 * For the processes of tests and checks. V8's defaults suit a process that lives for days: in one that lives for
 * seconds, optimising code and collecting a small heap over and over cost more than they save.
 */
export const V8_FLAGS = [
  OPTIMISE_LATER,
  '--liftoff-only',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=512',
];
