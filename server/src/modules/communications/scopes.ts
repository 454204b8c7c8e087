import { type ScopeFinder, scopeOfEventId, scopeOfUserId } from '../../kernel/module.js';
import { findCampaign } from './campaigns/campaigns.js';
import type { SendCommunicationInput } from './communication.inputs.js';
import { findCommunication } from './desk.js';
import { templates } from './planned/message-template.entity.js';
import { reminders } from './planned/reminder.entity.js';

function sharedBy(scope: ScopeFinder, ...names: string[]): Record<string, ScopeFinder> {
  return Object.fromEntries(names.map((name) => [name, scope]));
}

export const communicationScopes: Record<string, ScopeFinder> = {
  Announcement: scopeOfUserId,
  ...templates.editingScopes('MessageTemplate'),
  ...reminders.editingScopes('Reminder'),
  'Mutation.sendReminder': reminders.scopeOfId,
  ...sharedBy(
    scopeOfEventId,
    'Communication',
    'Campaign',
    'MessageTemplate',
    'Reminder',
    'Query.communicationDesk',
    'Query.communications',
    'Query.addressBook',
    'Query.messageVariables',
    'Query.segmentOptions',
    'Query.campaigns',
    'Query.communicationStats',
    'Query.communicationSettings',
    'Query.platformTemplates',
    'Mutation.reorderMessages',
    'Mutation.createCampaign',
    'Mutation.updateCommunicationSettings',
    'Mutation.resetCommunicationSettings',
  ),
  ...sharedBy(
    // Running an event gives no right to write to everyone.
    ({ input }: { input: SendCommunicationInput }) =>
      input.recipientType === 'ALL_USERS' ? {} : scopeOfEventId(input),
    'Query.communicationPreview',
    'Mutation.sendCommunication',
    'Mutation.saveCommunicationDraft',
    'Mutation.sendTestCommunication',
  ),
  ...sharedBy(
    async ({ id, communicationId }: { id?: string; communicationId: string }, ctx) =>
      scopeOfEventId(await findCommunication(ctx, id ?? communicationId)),
    'Query.communication',
    'Query.deliveries',
    'Mutation.releaseCommunication',
    'Mutation.cancelCommunication',
    'Mutation.deleteCommunication',
    'Mutation.retryDeliveries',
  ),
  ...sharedBy(
    async ({ id }: { id: string }, ctx) => scopeOfEventId(await findCampaign(ctx, id)),
    'Mutation.updateCampaign',
    'Mutation.deleteCampaign',
  ),
};
