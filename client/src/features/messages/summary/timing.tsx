import { CalendarClock, CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fact } from '../../../shared/layout/fact';
import { describeDueTime } from './describe-due-time';
import type { MessageTimingFragment } from './summary.generated';

export function Timing({
  message,
  timeZone,
}: {
  message: MessageTimingFragment;
  timeZone: string;
}): ReactNode {
  const { status, sentAt, dueAt, schedule, skipReason } = message;
  // Sent by hand, or before the event moved, it did not leave on the day that its schedule names.
  const when = sentAt ? { dueAt: sentAt } : { dueAt, daysBefore: schedule?.daysBefore };
  return (
    <>
      {status !== 'DRAFT' && <Fact icon={CalendarClock}>{describeDueTime(when, timeZone)}</Fact>}
      {skipReason && <Fact icon={CircleSlash}>{skipReason}</Fact>}
    </>
  );
}
