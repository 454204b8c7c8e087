/** Opens the composer of the event whose page is shown, or the platform's on its own page. */
export function composeAddress(
  eventId: string | null,
  start: { message: string } | { template: string },
): string {
  return `?${new URLSearchParams({ ...(eventId && { tab: 'communications' }), view: 'compose', ...start }).toString()}`;
}
