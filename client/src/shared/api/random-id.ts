/** A version 4 UUID. `crypto.randomUUID` is missing from a site served over plain HTTP. */
export function randomId(): string {
  const digit = (choices: string): string =>
    choices.charAt((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % choices.length);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot) =>
    digit(slot === 'x' ? '0123456789abcdef' : '89ab'),
  );
}
