import { PAGE, releaseOf } from './shell-caches';

/** The one that this tab runs. */
export const currentRelease = (): string => releaseOf(document.head.innerHTML);

/** After a chunk failed to load: a new release has other chunks, and loading it is the cure. */
export async function reloadIfOutdated(): Promise<void> {
  const latest = releaseOf(await (await fetch(PAGE, { cache: 'no-store' })).text());
  if (latest && latest !== currentRelease()) location.reload();
}
