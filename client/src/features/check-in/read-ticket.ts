/** The registration that a QR code names, or why it is no use here. The site may answer under several names. */
export function readTicket(code: string, eventId: string): { id: string } | { problem: string } {
  const [, ticketEventId, id] =
    /\/events\/([\w-]+)\/manage\/check-in\?ticket=([\w-]+)$/.exec(code.trim()) ?? [];
  if (!id) return { problem: 'Ce QR code n’est pas un billet Coulisses.' };
  return ticketEventId === eventId ? { id } : { problem: 'Ce billet est celui d’un autre événement.' };
}
