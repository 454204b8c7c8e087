/** Query options that stay out of the cache. The default next policy would bring a second read into it. */
export const UNCACHED = { fetchPolicy: 'no-cache', nextFetchPolicy: 'no-cache' } as const;
