export const CONVERSATIONS_PATH = '/user/messages?tab=conversations';

export const threadPath = (conversationId: string): string =>
  `${CONVERSATIONS_PATH}&conversation=${conversationId}`;

export const contactPath = (userId: string): string => `/user/messages?to=${userId}`;

export const teamPath = (eventId: string): string => `/user/messages?team=${eventId}`;
