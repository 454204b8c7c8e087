import type { Figure } from '../../../shared/charts/figure-cards';
import { formatNumber } from '../../../shared/format/numbers';
import type { TallyFragment } from './summary.generated';

export const failedIn = ({ mail, sms }: TallyFragment): number => mail.failed + sms.failed;
export const queuedIn = ({ mail, sms }: TallyFragment): number => mail.queued + sms.queued;

export function figure(label: string, value: number, note: string): Figure {
  return { label, value: formatNumber(value), note };
}
