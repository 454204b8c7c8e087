import type { Message } from '../communication.entity.js';

export function automaticMessage(
  fields: Pick<Message, 'eventId' | 'senderId' | 'subject' | 'content'> & Partial<Message>,
): Message {
  return {
    format: 'TEXT',
    smsText: null,
    isUrgent: false,
    recipientType: 'PARTICIPANTS',
    userIds: [],
    segment: null,
    includesTeam: false,
    campaignId: null,
    scheduledAt: null,
    daysBefore: null,
    localTime: null,
    ...fields,
  };
}
