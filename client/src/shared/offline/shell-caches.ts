// What the pages and the service worker agree on.

/** Stored last in a release's cache, so that it stands for the whole. */
export const PAGE = '/index.html';

/** Holds the page of the release that stored the copies, which is the one sure to read them. */
export const START_CACHE = 'start';

/** Followed by the release, which is the address of its entry script. */
export const SHELL_CACHE = 'shell:';

export type WorkerNews = { activated: string } | { isFull: true };

export const releaseOf = (page: string): string =>
  /<script[^>]* src="(\/assets\/[^"]+)"/.exec(page)?.[1] ?? '';

export const isOutOfStorage = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';
