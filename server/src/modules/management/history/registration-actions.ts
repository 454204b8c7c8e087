import { counted, ofName, quoted } from '../../../kernel/french.js';
import type { Action, Facts } from './action.js';
import { edits } from './edits.js';

type Describe = Action['describe'];

const shown = (describe: Describe): Action => ({ area: 'PARTICIPANTS', describe });
const detail = (summary: string | Describe): Action => ({
  ...shown(typeof summary === 'string' ? () => summary : summary),
  isDetail: true,
});
const automatic = (summary: string): Action => ({ ...detail(summary), isAutomatic: true });

function describeValue({ item, isTicked }: Facts): string {
  return `a ${isTicked === null ? 'rempli' : isTicked ? 'coché' : 'décoché'} ${item ? quoted(item) : 'une colonne supprimée depuis'}`;
}

export const REGISTRATION_ACTIONS: Record<string, Action> = {
  ...edits('PARTICIPANTS', 'tier', 'le tarif'),
  'tier.repriced': {
    ...shown(({ item }) => `a appliqué le prix suivant du tarif ${quoted(item)}`),
    isAutomatic: true,
  },
  ...edits('PARTICIPANTS', 'option', 'l’option'),
  ...edits('PARTICIPANTS', 'question', 'la question'),
  'column.deleted': shown(() => 'a supprimé une colonne d’équipe'),
  'lottery.drawn': shown(({ count }) => `a tiré au sort ${counted(count, 'candidature')}`),
  'participants.imported': shown(
    ({ count }) =>
      `a importé ${counted(count, 'inscription nouvelle ou modifiée', 'inscriptions nouvelles ou modifiées')}`,
  ),
  'participants.exported': shown(({ list }) => `a exporté la liste ${quoted(list)}`),
  'registration.added': shown(({ person }) => `a ajouté ${person}`),
  'registration.offered': shown(({ person }) => `a proposé une place à ${person}`),
  'registration.selected': shown(({ person }) => `a donné une place à ${person}`),
  'registration.waitlisted': shown(({ person }) => `a mis ${person} en liste d’attente`),
  'registration.tier_changed': shown(({ person, item }) => `a passé ${person} au tarif ${quoted(item)}`),
  'registration.cancelled': shown(({ person }) => `a désinscrit ${person}`),
  'registration.merged': shown(({ person }) => `a rattaché une inscription au compte ${ofName(person)}`),

  'registration.offer_sent': automatic('a envoyé une proposition de place'),
  'registration.expired': automatic('a libéré la place proposée, faute de réponse'),
  'registration.hold_expired': automatic('a libéré la place, faute de paiement'),
  'registration.pays_offline': detail('a choisi de payer par virement, chèque ou espèces'),
  'guardian.consented': automatic('a reçu l’autorisation parentale'),
  'registration.accepted': detail('a accepté la place proposée'),
  'registration.withdrawn': detail('a annulé l’inscription'),
  'registration.waits_together': detail('a choisi d’attendre en famille'),
  'registration.options_changed': detail('a modifié les options'),
  'registration.answered': detail('a rempli le questionnaire'),
  'registration.imported': detail('a importé cette inscription'),
  'registration.reimported': detail('a mis cette inscription à jour par un import'),
  'registration.person_edited': detail('a corrigé les coordonnées'),
  'registration.invited': detail('a envoyé l’invitation à accepter cette inscription'),
  'registration.claimed': detail('a rattaché cette inscription à son compte'),
  'registration.disowned': automatic('a retiré l’adresse e-mail, à la demande de qui la possède'),
  'registration.checked_in': detail('a pointé l’arrivée'),
  'registration.check_in_undone': detail('a annulé le pointage'),
  'guardian.asked': detail('a demandé l’autorisation parentale'),
  'guardian.recorded': detail('a enregistré une autorisation parentale sur papier'),
  'column.set': detail(describeValue),
  'note.deleted': detail('a supprimé une note'),
};
