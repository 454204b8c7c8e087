import { createCampaign, saveDraft, sendCommunication } from '../modules/communications/index.js';
import { CAMPAIGN, DRAFT, TO_WAITING_LIST } from './content/lighthouse/messages.js';
import type { Stage } from './stage.js';

/** A message to a segment, a campaign that has yet to start, and a draft. */
export async function stageCorrespondence(stage: Stage, organizerId: string, eventId: string): Promise<void> {
  await sendCommunication(await stage.as(organizerId, -6), {
    ...TO_WAITING_LIST,
    eventId,
    recipientType: 'SEGMENT',
    segment: { statuses: ['WAITING_LIST'] },
  });

  const tx = await stage.as(organizerId, -5);
  const toPlayers = { eventId, recipientType: 'PARTICIPANTS', format: 'MARKDOWN' } as const;
  const { id: campaignId } = await createCampaign(tx, eventId, CAMPAIGN);
  for (const message of CAMPAIGN.messages)
    await sendCommunication(tx, { ...toPlayers, ...message, campaignId });
  await saveDraft(tx, { ...toPlayers, ...DRAFT });
}
