import { formatDay } from '../../../shared/format/dates';

/** Splits messages, oldest first, at each midnight of the zone. */
export function groupByDay<Message extends { createdAt: string }>(
  messages: Message[],
  timeZone: string,
): [day: string, messages: Message[]][] {
  const days = new Map<string, Message[]>();
  for (const message of messages) {
    const day = formatDay(message.createdAt, timeZone);
    days.set(day, [...(days.get(day) ?? []), message]);
  }
  return [...days];
}
