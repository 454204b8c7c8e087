import { isPast } from 'date-fns';
import { untilChangesDeadline } from '../../../shared/format/changes-deadline';
import { count } from '../../../shared/format/text';
import { areSensitiveErased, type Respondent } from './arrange-answers';

type View = Record<'asTeam' | 'isEditing', boolean>;

const READERS = 'Les réponses sensibles sont réservées aux organisateurs chargés de la santé';

/** What the viewer can do with these answers, and what is kept from them. */
export function describeAccess(registration: Respondent, view: View): string {
  return `${describeChanges(registration, view)} ${describeSensitive(registration, view)}`.trim();
}

function describeChanges({ event, status, viewerCan }: Respondent, { asTeam, isEditing }: View): string {
  if (asTeam)
    return isEditing
      ? 'Vous répondez à la place de cette personne. Elle seule peut donner un consentement.'
      : '';
  if (status === 'CANCELLED')
    return 'L’inscription est annulée\u00a0: ces réponses ne sont plus modifiables.';
  if (!viewerCan.answer)
    return 'Ces réponses ne sont plus modifiables. Pour une correction, écrivez à l’équipe.';
  return event.changesDeadline && isPast(event.changesDeadline)
    ? 'La date limite est passée\u00a0: vous pouvez encore répondre, mais une seule fois.'
    : `Vous pouvez modifier ces réponses ${untilChangesDeadline(event)}.`;
}

function describeSensitive({ event, status, questions }: Respondent, { asTeam, isEditing }: View): string {
  // In the form, each sensitive question says so itself.
  if (isEditing || !questions?.some(({ isSensitive }) => isSensitive)) return '';
  if (status === 'CANCELLED' || areSensitiveErased(event)) return 'Les réponses sensibles ont été effacées.';
  if (!asTeam)
    return `${READERS}, et effacées ${count(event.sensitiveRetentionDays, 'jour')} après l’événement.`;
  if (!event.viewerCan.readHealth) return `${READERS}\u00a0: elles ne figurent pas ici.`;
  return event.viewerCan.manageRegistrations ? '' : 'Vos droits ne donnent accès qu’aux réponses sensibles.';
}
