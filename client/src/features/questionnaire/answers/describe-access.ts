import { untilChangesDeadline } from '../../../shared/format/changes-deadline';
import { count } from '../../../shared/format/text';
import type { Respondent } from './arrange-answers';

/** What the viewer can do with these answers, and what is kept from them. */
export function describeAccess(
  { event, status, questions, viewerCan }: Respondent,
  { asTeam, isEditing }: Record<'asTeam' | 'isEditing', boolean>,
): string {
  const hasSensitive = questions?.some(({ isSensitive }) => isSensitive);
  if (asTeam) {
    if (isEditing)
      return 'Vous répondez à la place de cette personne. Elle seule peut donner un consentement.';
    if (!event.viewerCan.manageRegistrations) return 'Vos droits ne donnent accès qu’aux réponses sensibles.';
    return hasSensitive && !event.viewerCan.readHealth
      ? 'Les réponses sensibles ne figurent pas ici\u00a0: elles sont réservées aux organisateurs chargés de la santé.'
      : '';
  }
  if (status === 'CANCELLED')
    return 'L’inscription est annulée\u00a0: ces réponses ne sont plus modifiables.';
  const changes = viewerCan.answer
    ? `Vous pouvez modifier ces réponses ${untilChangesDeadline(event)}.`
    : 'Ces réponses ne sont plus modifiables. Pour une correction, écrivez à l’équipe.';
  // In the form, each sensitive question says so itself.
  return hasSensitive && !isEditing
    ? `${changes} Les réponses sensibles sont réservées aux organisateurs chargés de la santé, et effacées ${count(event.sensitiveRetentionDays, 'jour')} après l’événement.`
    : changes;
}
