// Pinned to 1.5, which ships no types: 1.6.0 crashes Node 20 on import.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
}
