import { counted, formatInstant, ofName, quoted } from '../../../kernel/french.js';
import { PARIS } from '../../../kernel/paris-day.js';
import type { Area, Role } from '../../../kernel/viewer.js';
import { PLATFORM_ROLE_NAMES } from '../../roles/index.js';
import type { SiteSettings } from '../../settings/index.js';
import { jobLabel } from '../system/jobs.js';

const AREA_NAMES: Record<Area, string> = {
  STORY: 'l’histoire ou la distribution',
  PARTICIPANTS: 'les participants',
  HEALTH: 'les données de santé',
  MONEY: 'les paiements',
  MESSAGES: 'les messages',
};

/** What an entry holds. Each action has only some of it. */
export interface PlatformFacts {
  person: string;
  /** Whether the person is the actor. */
  isOwn: boolean;
  role: Role;
  endsAt?: string;
  key: string;
  count: number;
  topic: string;
  job: string;
  area?: Area;
  fields: (keyof SiteSettings)[];
  values?: Partial<SiteSettings>;
}

const SETTING_NAMES: Record<keyof SiteSettings, string> = {
  name: 'nom du site',
  isDemo: 'démonstration',
  isSignUpOpen: 'création de compte ouverte',
  isCreationOpen: 'création d’événement ouverte',
  isUnderMaintenance: 'maintenance',
  maintenanceMessage: 'message de maintenance',
  legalNotice: 'mentions légales',
  privacyPolicy: 'politique de confidentialité',
  monthlyEventQuota: 'quota mensuel',
  adminsNeedSecondFactor: 'double authentification obligatoire',
  supportEmail: 'adresse du support',
  contactPhone: 'téléphone',
  postalAddress: 'adresse postale',
  openingHours: 'horaires',
};

function settings({ fields, values = {} }: PlatformFacts): string {
  const named = fields.map((field) => {
    const value = values[field];
    const shown = typeof value === 'boolean' ? (value ? 'oui' : 'non') : value;
    return shown == null ? SETTING_NAMES[field] : `${SETTING_NAMES[field]} (${shown})`;
  });
  return `a modifié les paramètres du site\u00a0: ${named.join(', ')}`;
}

const role = (facts: PlatformFacts): string => `rôle ${quoted(PLATFORM_ROLE_NAMES[facts.role])}`;
const term = ({ endsAt }: PlatformFacts): string =>
  endsAt ? `jusqu’au ${formatInstant(new Date(endsAt), PARIS)}` : 'sans date de fin';
const account = ({ isOwn, person }: PlatformFacts): string =>
  isOwn ? 'son compte' : `le compte ${ofName(person)}`;
const CONSENTS: Record<string, string> = {
  photos: 'aux photos',
  health: 'au partage de ses données de santé',
};
const consent = ({ isOwn, person, topic }: PlatformFacts): string =>
  `${isOwn ? 'son accord' : `l’accord ${ofName(person)}`} ${CONSENTS[topic] ?? 'aux SMS'}`;

/** The journal's actions that an event's own history does not show. */
export const PLATFORM_ACTIONS: Record<string, string | ((facts: PlatformFacts) => string)> = {
  'role.granted': (facts) =>
    `a donné le ${role(facts)} à ${facts.person}${facts.endsAt ? `, ${term(facts)}` : ''}`,
  'role.modified': (facts) => `a modifié le ${role(facts)} ${ofName(facts.person)}\u00a0: ${term(facts)}`,
  'role.revoked': (facts) =>
    facts.isOwn ? `a renoncé au ${role(facts)}` : `a retiré le ${role(facts)} à ${facts.person}`,
  'role.expired': (facts) => `a mis fin au ${role(facts)} ${ofName(facts.person)}, arrivé à son terme`,
  'role_request.approved': (facts) => `a accepté la demande ${ofName(facts.person)} pour le ${role(facts)}`,
  'role_request.rejected': (facts) => `a refusé la demande ${ofName(facts.person)} pour le ${role(facts)}`,
  'permission.created': ({ key }) => `a créé la permission ${quoted(key)}`,
  'permission.deleted': ({ key }) => `a supprimé la permission ${quoted(key)}`,
  'permission.enabled': ({ key }) => `a activé la permission ${quoted(key)}`,
  'permission.disabled': ({ key }) => `a désactivé la permission ${quoted(key)}`,
  'permission.granted': (facts) => `a donné la permission ${quoted(facts.key)} au ${role(facts)}`,
  'permission.revoked': (facts) => `a retiré la permission ${quoted(facts.key)} au ${role(facts)}`,

  'account.invited': ({ person }) => `a invité ${person}`,
  'account.edited': ({ person }) => `a modifié le profil ${ofName(person)}`,
  'account.suspended': (facts) => `a suspendu ${account(facts)}`,
  'account.activated': (facts) => `a rétabli ${account(facts)}`,
  'account.deactivated': 'a désactivé son compte',
  'account.verification_resent': ({ person }) => `a renvoyé son lien de vérification à ${person}`,
  'account.sheet_link_resent': ({ person }) => `a renvoyé le lien de sa fiche à ${person}`,
  'account.merged': (facts) => `a fusionné une fiche non réclamée avec ${account(facts)}`,
  'account.exported': ({ isOwn, person }) =>
    isOwn ? 'a exporté ses données' : `a exporté les données ${ofName(person)}`,
  'account.erased': ({ isOwn }) => (isOwn ? 'a effacé son compte' : 'a effacé un compte'),
  'account.list_exported': ({ count }) => `a exporté une liste de ${counted(count, 'utilisateur')}`,
  'password.changed': ({ isOwn, person }) =>
    isOwn ? 'a changé son mot de passe' : `a enregistré le nouveau mot de passe ${ofName(person)}`,
  'email.changed': ({ isOwn, person }) =>
    isOwn ? 'a changé son adresse' : `a enregistré la nouvelle adresse ${ofName(person)}`,
  'second_factor.enabled': 'a activé sa double authentification',
  'second_factor.disabled': 'a désactivé sa double authentification',
  'second_factor.reset': ({ person }) => `a réinitialisé la double authentification ${ofName(person)}`,
  'api_token.created': 'a créé un jeton d’API',
  'session.ended': ({ person }) => `a fermé les sessions ${ofName(person)}`,
  'session.token_reused': ({ person }) =>
    `a fermé une session ${ofName(person)}, dont le jeton avait servi deux fois`,
  'consent.given': (facts) => `a ${facts.isOwn ? 'donné' : 'enregistré'} ${consent(facts)}`,
  'consent.withdrawn': (facts) => `a retiré ${consent(facts)}`,
  'health.read': ({ person }) => `a lu les données de santé ${ofName(person)}`,

  'contact_message.answered': 'a répondu à un message de contact',
  'contact_message.closed': 'a clos un message de contact',
  'contact_message.reopened': 'a rouvert un message de contact',
  'admin_note.created': 'a écrit une note administrative',
  'admin_note.updated': 'a modifié une note administrative',
  'admin_note.deleted': 'a supprimé une note administrative',
  'faq.created': 'a ajouté une question à la FAQ',
  'faq.updated': 'a modifié une question de la FAQ',
  'faq.deleted': 'a retiré une question de la FAQ',
  'faq.restored': 'a rétabli les questions d’origine de la FAQ',

  'admin.intervened': ({ area }) =>
    `a usé de ses droits d’administrateur pour agir sur ${area ? AREA_NAMES[area] : 'l’événement'}`,

  'site.updated': settings,
  'job.retried': ({ job }) => `a relancé une tâche ${quoted(jobLabel(job))}`,
  'job.discarded': ({ job }) => `a abandonné une tâche ${quoted(jobLabel(job))}`,
  'backup.requested': 'a demandé une sauvegarde de tout le site',
  'backup.downloaded': 'a lancé le téléchargement d’une sauvegarde de tout le site',
  'mail.tested': 'a envoyé un e-mail de test',
  'journal.exported': ({ count }) => `a exporté ${counted(count, 'ligne')} du journal`,
  'ai.cache_cleared': 'a vidé le cache d’Ultimate AI',
  'ai.templates_tested': 'a testé les modèles d’Ultimate AI',
  'ai.provider_tested': 'a testé le fournisseur d’Ultimate AI',
  'ai.generation_tested': 'a testé une génération d’Ultimate AI',
  'ai_settings.updated': 'a modifié la configuration d’Ultimate AI',
  'prompt_template.updated': 'a modifié un modèle d’Ultimate AI',
  'prompt_template.restored': 'a rétabli un modèle d’Ultimate AI',
  'platform_template.created': 'a créé un modèle de message de la plateforme',
  'platform_template.updated': 'a modifié un modèle de message de la plateforme',
  'platform_template.deleted': 'a supprimé un modèle de message de la plateforme',
};
