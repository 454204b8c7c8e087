import { quote } from '../../shared/format/text';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import type { CancellationTermsFragment } from './cancel-my-registration.generated';

export function describeLateCancellation(terms: CancellationTermsFragment | null): string {
  const sentences = ['Cette annulation sera marquée comme tardive.'];
  if (terms?.freeCancellationUntil) {
    sentences.push(
      `Le délai a pris fin le ${formatZonedMoment(terms.freeCancellationUntil, terms.timeZone)}.`,
    );
  }
  if (terms?.cancellationPolicy)
    sentences.push(`Conditions de l’équipe\u00a0: ${quote(terms.cancellationPolicy)}`);
  return sentences.join(' ');
}
