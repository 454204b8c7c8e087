/** The units worth showing: seconds appear on the last day, and hours go in the last hour. */
export function splitDuration(seconds: number): [quantity: number, unit: string][] {
  const days = Math.floor(seconds / 86_400);
  const parts: [number, string][] = [
    [days, days < 2 ? 'jour' : 'jours'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ];
  return days > 0 ? parts.slice(0, 3) : parts.slice(seconds < 3600 ? 2 : 1);
}
