import { type Module, scopeOfEventId } from '../../kernel/module.js';
import { Communication, CommunicationRecipient } from './communication.entity.js';
import type { SendCommunicationInput } from './communication.inputs.js';
import { CommunicationResolver, EventCommunicationsResolver } from './communication.resolver.js';

export { sendCommunication } from './send-communication.js';

export const communicationsModule: Module = {
  entities: [Communication, CommunicationRecipient],
  resolvers: [CommunicationResolver, EventCommunicationsResolver],
  scopes: {
    Communication: scopeOfEventId,
    // Running an event gives no right to write to everyone.
    'Mutation.sendCommunication': ({ input }: { input: SendCommunicationInput }) =>
      input.recipientType === 'ALL_USERS' ? {} : scopeOfEventId(input),
  },
};
