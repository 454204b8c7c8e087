import { randomId } from '../../../shared/api/random-id';
import type { RecipientType, RegistrationStatus, SegmentFlag } from '../../../shared/api/schema.generated';
import { toFieldText } from '../../../shared/forms/wall-time';
import type { Template } from '../../../shared/messages/template-dialog';
import type { ComposedMessageFragment } from './compose.generated';

export interface SegmentValues {
  statuses: RegistrationStatus[];
  tierIds: string[];
  factionIds: string[];
  requirementIds: string[];
  flags: SegmentFlag[];
}

export type Timing = 'NOW' | 'AT' | 'BEFORE' | 'AFTER';

export interface MessageValues {
  /** Chosen here, so that a request which is repeated sends once. */
  id: string;
  recipientType: RecipientType;
  includesTeam: boolean;
  people: { userId: string; name: string }[];
  segment: SegmentValues;
  subject: string;
  content: string;
  isUrgent: boolean;
  hasSms: boolean;
  smsText: string;
  schedule: Timing;
  at: string;
  days: string;
  time: string;
  campaignId: string;
}

const CONFIRMED: SegmentValues = {
  statuses: ['CONFIRMED'],
  tierIds: [],
  factionIds: [],
  requirementIds: [],
  flags: [],
};

export function blankMessage(eventId: string | null): MessageValues {
  return {
    id: randomId(),
    recipientType: eventId ? 'PARTICIPANTS' : 'ALL_USERS',
    includesTeam: false,
    people: [],
    segment: CONFIRMED,
    subject: '',
    content: '',
    isUrgent: false,
    hasSms: false,
    smsText: '',
    schedule: 'NOW',
    at: '',
    days: '7',
    time: '',
    campaignId: '',
  };
}

function relativeTo(daysBefore: number | null | undefined): Partial<MessageValues> {
  if (typeof daysBefore !== 'number') return {};
  return { schedule: daysBefore < 0 ? 'AFTER' : 'BEFORE', days: String(Math.abs(daysBefore)) };
}

const escapeMarkdown = (text: string): string => text.replace(/[\\*_`[\]<]|^[#>]/gm, '\\$&');

export function valuesOf(message: ComposedMessageFragment, timeZone: string): MessageValues {
  const { id, recipientType, includesTeam, subject, content, smsText, isUrgent, schedule } = message;
  const { statuses, tierIds, factionIds, requirementIds, flags } = message.segment ?? CONFIRMED;
  return {
    id,
    recipientType,
    includesTeam,
    people: message.chosenPeople.map((user) => ({ userId: user.id, name: user.displayName })),
    segment: { statuses, tierIds, factionIds, requirementIds, flags },
    subject,
    content: message.format === 'TEXT' ? escapeMarkdown(content) : content,
    isUrgent,
    hasSms: smsText !== null,
    smsText: smsText ?? '',
    schedule: schedule ? 'AT' : 'NOW',
    at: toFieldText(schedule?.at ?? null, timeZone),
    days: '7',
    time: schedule?.time ?? '',
    campaignId: message.campaign?.id ?? '',
    ...relativeTo(schedule?.daysBefore),
  };
}

export function fromTemplate(
  { title, content, audiences, sendBeforeDays }: Template,
  eventId: string | null,
): Partial<MessageValues> {
  const toParticipants = audiences?.includes('PARTICIPANTS');
  return {
    subject: title,
    content,
    ...(audiences && {
      recipientType: toParticipants ? 'PARTICIPANTS' : 'ORGANIZERS',
      includesTeam: toParticipants && audiences.includes('ORGANIZERS'),
    }),
    ...(eventId && relativeTo(sendBeforeDays)),
  };
}
