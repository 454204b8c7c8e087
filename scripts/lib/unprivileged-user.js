import { execFileSync } from 'node:child_process';

/** @returns {{ uid: number, gid: number } | undefined} For a child process that must not be root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  /** @type {(flag: string) => number} */
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}
