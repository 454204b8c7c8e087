const AWAY_MS = 3000;

/** A camera reads a code many times a second. It counts again only once it has been out of sight for a while. */
export function oncePerShowing(onCode: (code: string) => void, now = Date.now): (code: string) => void {
  const lastSeen = new Map<string, number>();
  return (code) => {
    const isNew = now() - (lastSeen.get(code) ?? -Infinity) > AWAY_MS;
    lastSeen.set(code, now());
    if (isNew) onCode(code);
  };
}
