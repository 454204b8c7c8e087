import type { CommunicationDeskQuery } from './messages.generated';

/** Where the centre writes from, and what the viewer may do there. `eventId` is null for the platform. */
export type Desk = CommunicationDeskQuery['communicationDesk'] & { eventId: string | null };
