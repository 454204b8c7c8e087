import type { Module } from '../../kernel/module.js';
import { Conversation, ConversationMessage, ConversationRead } from './conversation.entity.js';
import {
  ConversationMessageResolver,
  ConversationOperationsResolver,
  ConversationResolver,
} from './conversation.resolver.js';

export { unreadConversations } from './read-conversations.js';
export { reply, writeToContact, writeToTeam } from './write-message.js';

export const conversationsModule: Module = {
  entities: [Conversation, ConversationMessage, ConversationRead],
  resolvers: [ConversationOperationsResolver, ConversationResolver, ConversationMessageResolver],
};
