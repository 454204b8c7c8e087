import * as z from 'zod/mini';
import type { ScheduleInput, SendCommunicationInput } from '../../../shared/api/schema.generated';
import { fromWallTime } from '../../../shared/format/dates';
import { requiredDate } from '../../../shared/forms/schema';
import type { MessageValues } from './message-values';

export type Audience = Omit<SendCommunicationInput, 'subject' | 'content'>;

export function audienceOf(
  { recipientType, includesTeam, people, segment, isUrgent }: MessageValues,
  eventId: string | null,
): Audience {
  return {
    eventId,
    recipientType,
    includesTeam: includesTeam && recipientType !== 'ORGANIZERS',
    userIds: recipientType === 'CHOSEN' ? people.map(({ userId }) => userId) : null,
    segment: recipientType === 'SEGMENT' ? segment : null,
    isUrgent,
  };
}

/** All but when it leaves. */
export function messageOf(values: MessageValues, eventId: string | null): SendCommunicationInput {
  const { subject, content, hasSms, smsText } = values;
  return {
    ...audienceOf(values, eventId),
    subject,
    content,
    format: 'MARKDOWN',
    smsText: hasSms ? smsText : null,
  };
}

function scheduleOf({ schedule, at, days, time }: MessageValues, timeZone: string): ScheduleInput | null {
  if (schedule === 'NOW') return null;
  if (schedule === 'AT') return at ? { at: fromWallTime(at, timeZone) } : null;
  return { daysBefore: schedule === 'BEFORE' ? Number(days) : -Number(days), time: time || null };
}

export function inputOf(
  values: MessageValues,
  eventId: string | null,
  timeZone: string,
): SendCommunicationInput {
  return {
    ...messageOf(values, eventId),
    id: values.id,
    schedule: scheduleOf(values, timeZone),
    campaignId: values.schedule === 'NOW' ? null : values.campaignId || null,
  };
}

/** The texts are the server's to check: a draft may have none. `isSent` is false for a draft or a test. */
export function messageSchema(isSent: () => boolean): z.ZodMiniType<MessageValues, MessageValues> {
  return z.custom<MessageValues>().check(({ value, issues }) => {
    const { recipientType, people, includesTeam, schedule, at, days, hasSms, smsText } = value;
    const refuse = (name: keyof MessageValues, message: string): void =>
      void issues.push({ code: 'custom', input: value, path: [name], message });
    if (recipientType === 'CHOSEN' && people.length === 0 && !includesTeam && isSent())
      refuse('recipientType', 'Choisissez au moins une personne.');
    const dateProblem = requiredDate.safeParse(at).error?.issues[0]?.message;
    if (schedule === 'AT' && dateProblem && (at || isSent())) refuse('at', dateProblem);
    if (
      (schedule === 'BEFORE' || schedule === 'AFTER') &&
      !(/^\d+$/.test(days.trim()) && Number(days) <= 365)
    )
      refuse('days', 'Saisissez un nombre de jours, de 0 à 365.');
    if (hasSms && !smsText.trim() && isSent()) refuse('smsText', 'Écrivez le SMS, ou décochez son envoi.');
  });
}
