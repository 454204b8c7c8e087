const SECONDS_PER_DAY = 86_400;

/** Display choices of this browser, kept in cookies. */
export function readPreference(name: string): string | undefined {
  const cookie = document.cookie.split('; ').find((entry) => entry.startsWith(`${name}=`));
  return cookie?.slice(name.length + 1);
}

export function savePreference(name: string, value: string, { days }: { days: number }): void {
  document.cookie = `${name}=${value}; path=/; max-age=${days * SECONDS_PER_DAY}; samesite=lax`;
}
