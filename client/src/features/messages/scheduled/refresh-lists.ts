import { CampaignListDocument } from './campaigns.generated';
import { PlannedMessagesDocument } from './scheduled.generated';

/** Options of a mutation that moves a message or a campaign into or out of the tab's lists. */
export const REFRESH_LISTS = { refetchQueries: [PlannedMessagesDocument, CampaignListDocument] };
