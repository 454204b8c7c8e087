import { Refusal } from './errors.js';
import { formatNumber } from './french.js';

export const LIMITS = {
  titleLength: 200,
  longTextLength: 100_000,
  amountCents: 10_000_00,
  /** Stripe's minimum. */
  leastCheckoutCents: 50,
  refundSteps: 10,
  notificationBytes: 256_000,
  registrationsPerEvent: 5_000,
  invitationsPerEvent: 5_000,
  tiersPerEvent: 30,
  optionsPerEvent: 30,
  questionsPerEvent: 100,
  teamColumnsPerEvent: 30,
  childrenPerAccount: 10,
  charactersPerEvent: 2_000,
  intriguesPerEvent: 5_000,
  factionsPerEvent: 200,
  relationshipsPerEvent: 10_000,
  storyEntriesPerEvent: 2_000,
  phasesPerEvent: 500,
  documentsPerEvent: 1_000,
  gameNotesPerEvent: 5_000,
  gameNoteLength: 2_000,
  storyFilesPerEvent: 5_000,
  storyBytesPerEvent: 1_000_000_000,
  /** Both leave room for the sheets within what a plain ZIP can hold. */
  zipBytes: 2_000_000_000,
  zipAttachments: 50_000,
  releasesPerEvent: 50,
  plannedMessagesPerEvent: 100,
  /** Drafts, and scheduled, cancelled or skipped messages. */
  unsentMessagesPerEvent: 500,
  campaignsPerEvent: 50,
  smsLength: 600,
  /** For one event, over 24 hours: the operator pays for them. */
  smsSegmentsPerDay: 2_000,
  charactersPerProposal: 200,
  /** What an organiser tells the assistant. */
  instructionLength: 2_000,
  /** A character's secrets, motivations or content tags; an intrigue's phases. */
  textsPerList: 100,
  /** A player's choices, refusals or refused themes. */
  wishesPerList: 100,
  /** Those whom a player wants to play with, and as many to avoid. */
  wishedPeople: 20,
  playerWeight: 10,
  /** Players × characters. */
  castingPairs: 4_000_000,
  castingSeconds: 300,
  castProposalsKept: 10,
  pageSize: 100,
  /** In a spreadsheet of users, or of the journal. */
  exportRows: 100_000,
  requestBytes: 5_000_000,
  uploadBytes: 10_000_000,
  imagePixels: 64_000_000,
  importBytes: 10_000_000,
  /** Rows that hold something, the header included. */
  importRows: 20_000,
  /** Rows × columns, empty cells included. */
  importCells: 2_000_000,
  importInflatedBytes: 50_000_000,
  /** A spreadsheet sent inside a GraphQL request. */
  inlineFileBytes: 3_000_000,
  archiveBytes: 100_000_000,
  archiveInflatedBytes: 200_000_000,
  queryTokens: 5_000,
  queryDepth: 12,
  queryAliases: 30,
  /** Fields in one response. */
  queryCost: 300_000,
} as const;

/** Refuses one more of `things` in an event that already holds `count` of them. */
export function requireRoom(count: number, limit: number, things: string): void {
  if (count >= limit) {
    throw new Refusal('LIMIT_REACHED', `Un événement est limité à ${formatNumber(limit)} ${things}.`);
  }
}
