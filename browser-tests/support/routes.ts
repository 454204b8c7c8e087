export const ROLES = ['visitor', 'joueur1', 'orga', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** What the page's main part says, or where the address leads. */
type Outcome = string | RegExp | { leadsTo: string };

const SIGN_IN = { leadsTo: '/auth' };

/** `others` is for each role that is not named. Without it, they skip the route. */
type Outcomes = Partial<Record<Role | 'others', Outcome>>;

export const EVENT_TITLE = 'Le Dernier Feu de Kerlouarn';

const forTeam = (content: Outcome): Outcomes => ({
  visitor: SIGN_IN,
  joueur1: 'Vous n’avez pas les permissions',
  others: content,
});

const forWriters = (content: Outcome): Outcomes => ({
  visitor: { leadsTo: '/events/:id' },
  joueur1: { leadsTo: '/events/:id' },
  others: content,
});

// One guard stands before all of `/admin`, so a few of its routes are enough to check it.
const forAdmins = (content: Outcome): Outcomes => ({
  visitor: SIGN_IN,
  admin: content,
  others: { leadsTo: '/' },
});

/** Each route of the demo. `:id` stands for the event above, `:user` and `:registration` for its first player's. */
export const ROUTES: Record<string, Outcomes> = {
  '/': { visitor: /Découvrir.*Kerlouarn/s, others: /Mon Dashboard.*Accès rapide.*Kerlouarn/s },
  '/nulle/part': { others: { leadsTo: '/' } },
  '/auth': { visitor: 'Mot de passe oublié', others: { leadsTo: '/' } },
  '/auth?mode=signup': { visitor: 'Créer mon compte', others: { leadsTo: '/' } },
  '/auth/forgot': { others: 'Recevoir un lien' },
  '/auth/reset?token=x': { others: 'Demander un nouveau lien' },
  '/auth/verify?token=x': { others: 'Confirmer mon adresse' },
  '/auth/confirm-email?token=x': { others: 'remplace l’ancienne' },
  '/consent?token=x': { others: 'Ce lien a expiré' },
  '/events': { others: 'Station Perséphone' },
  '/events/:id': { joueur1: /Lire ma fiche.*Écrire à l’équipe.*Novembre 1923/s, others: 'Novembre 1923' },
  '/events/:id?tab=ultimate-ai': {
    visitor: 'Vous y croiserez',
    joueur1: 'Vous y croiserez',
    others: /État de complétude.*Richesse du contenu/s,
  },
  '/events/:id?tab=scenario': {
    visitor: 'se découvre en jeu',
    joueur1: 'Ouvrir ma fiche',
    others: 'Scénario et Intrigues',
  },
  '/events/:id?tab=communications': { orga: 'Envoi rapide' },
  '/events/:id?tab=analytics': { orga: /Analytiques de l’événement.*Taux de participation/s },
  '/events/:id/characters?tab=factions': forWriters(/Factions \(\d+\).*Réservé aux membres/is),
  '/events/:id/characters?tab=documents': forWriters(/Documents \([1-9]\d*\).*En réserve/s),
  '/events/:id/characters?tab=relationships': forWriters(/Relations \(\d+\).*Ce que lit/s),
  '/events/:id/characters': forWriters(/Atelier d’écriture.*Personnages \(\d+\)/s),
  '/events/:id/characters?tab=network': forWriters(/React Flow.*Personnages centraux/s),
  '/events/:id/characters?tab=grid': forWriters(/trop peu à jouer.*\d\sintrigue/s),
  '/events/:id/characters/:character': {
    ...forWriters(/Voir comme ce joueur.*Nom du personnage/s),
    visitor: SIGN_IN,
  },
  '/events/:id/characters/:character/preview': forWriters(/Vos secrets/i),
  '/events/:id/intrigues/:intrigue': { ...forWriters('Résolution'), visitor: SIGN_IN },
  '/events/:id/proposals': { ...forWriters('Aucune proposition'), visitor: SIGN_IN },
  '/events/:id/who-is-who': { visitor: SIGN_IN, others: /Qui est qui.*Idir Benali/s },
  '/events/:id/timeline': forWriters(/Timeline MJ.*Jour\s1/s),
  '/events/:id/characters?tab=checker': forWriters(/À vérifier \(\d+\)/),
  '/events/:id/characters?tab=search&q=phare': forWriters(/résultats.*phare/s),
  '/events/:id/casting?tab=board': {
    visitor: SIGN_IN,
    joueur1: { leadsTo: '/events/:id' },
    others: 'Calculer une distribution',
  },
  '/events/:id/run': {
    visitor: SIGN_IN,
    joueur1: { leadsTo: '/events/:id' },
    others: /^Régie.*À suivre.*Jour\s1/s,
  },
  '/events/:id/wishes': { visitor: SIGN_IN, joueur1: /Mes vœux.*Dernier enregistrement/s },
  '/organizer/events/:id/roles': forTeam(/\d\srôles pour \d+\sjoueurs.*Points à réparer/s),
  '/events/:id/sheet': { visitor: SIGN_IN, joueur1: /secret/i, others: 'Aucune fiche pour le moment' },
  '/events/:id/edit': {
    visitor: SIGN_IN,
    joueur1: 'Vous n’avez pas les permissions',
    others: /Kerlouarn.*Sauvegarder/s,
  },
  '/events/:id/manage': forTeam(/À faire maintenant.*annulez-le avant de le supprimer/s),
  '/events/:id/manage/participants': forTeam(/Confirmés \(\d+\).*@example\.org/s),
  '/events/:id/manage/participants/00000000-0000-4000-8000-000000000000': forTeam('Inscription introuvable'),
  '/events/:id/manage/participants/:registration': forTeam('joueur1@example.org'),
  '/events/:id/manage/team': forTeam(/Inviter un membre.*Propriétaire/s),
  '/events/:id/manage/import': forTeam('Choisir un fichier'),
  '/events/:id/manage/check-in': forTeam(/\d\sarrivées? sur \d+.*Pointer/s),
  '/events/:id/manage/tickets': forTeam(/Attribution des places.*Ajouter un tarif.*Âge minimum/s),
  '/events/:id/manage/payments': forTeam(/Attendu.*€/s),
  '/events/:id/manage/questionnaire': forTeam(/Ajouter une question.*Covoiturage/s),
  '/events/:id/manage/guests': forTeam('Aucun invité'),
  '/events/:id/manage/history': forTeam('a publié 12'),
  '/events/:id/manage/reviews': forTeam('Aucun avis pour le moment'),
  '/create-event': { visitor: SIGN_IN, joueur1: 'privilèges d’organisateur', others: 'Limites de création' },
  '/admin/dashboard': forAdmins(/1\sdemande de rôle.*Utilisateurs2\d\d/s),
  '/admin/create-event': forAdmins(/Sans limite.*Continuer/s),
  '/admin/communications': { admin: /Plateforme.*Envoi rapide/s },
  '/admin/contact': { admin: /quatorze ans.*Répondre/s },
  '/admin/events': { admin: /Gestion des événements.*Kerlouarn/s },
  // The playground's own test opens it: its editor is slow to load.
  '/admin/playground': { visitor: SIGN_IN },
  '/admin/reports': { admin: /Taux de remplissage.*Voir le tableau/s },
  '/admin/roles': { admin: 'Traiter les demandes' },
  '/admin/roles?tab=requests': { admin: /soirée enquête.*Approuver/s },
  '/admin/settings': { admin: /Zone Critique.*Créer des événements/s },
  '/admin/settings?section=database': { admin: /PostgreSQL \d.*migrations appliquées/s },
  '/admin/settings?section=monitoring': { admin: /Latence médiane.*Aucune tâche en échec/s },
  '/admin/settings?section=settings': { admin: /lecture seule.*Comment créer un personnage/s },
  '/admin/ultimate-ai': { admin: /Opérationnel.*Générateur intégré.*Moniteur/s },
  '/admin/users': forAdmins(/Gestion des utilisateurs.*@example\.org/s),
  '/admin/users/00000000-0000-4000-8000-000000000000': { admin: 'introuvable' },
  '/admin/users/:user': { admin: 'joueur1@example.org' },
  '/user/playground': { visitor: SIGN_IN },
  '/legal': { visitor: 'pas encore publié leurs mentions légales' },
  '/privacy': { visitor: 'pas encore publié leur politique' },
  '/faq': { others: /Comment créer un personnage.*contact@example\.org/s },
  '/guides/organizers': { visitor: /^Guide de l’organisateur.*Après le jeu/s },
  '/guides/players': { visitor: /^Guide du joueur.*Vos données/s },
  '/contact': { others: /Envoyer le message.*venelle du Souffleur/s },
  '/dashboard': {
    visitor: SIGN_IN,
    admin: { leadsTo: '/admin/dashboard' },
    others: { leadsTo: '/player/dashboard' },
  },
  '/player/dashboard': {
    visitor: SIGN_IN,
    joueur1: /joueur1@example\.org.*Kerlouarn/s,
    orga: /orga@example\.org.*Activité récente/s,
    others: /admin@example\.org.*Activité récente/s,
  },
  '/player/events': {
    visitor: SIGN_IN,
    joueur1: /Kerlouarn.*Historique.*Cabaret Noël/s,
    others: 'Aucun événement passé',
  },
  '/user/events': { visitor: SIGN_IN, admin: 'Le Bal des Automates', others: EVENT_TITLE },
  '/user/registrations': {
    visitor: SIGN_IN,
    joueur1: /^Mes Inscriptions.*Kerlouarn/s,
    others: 'Aucune inscription',
  },
  '/registrations/00000000-0000-4000-8000-000000000000': {
    visitor: SIGN_IN,
    others: 'Inscription introuvable',
  },
  '/registrations/:registration': { joueur1: /Kerlouarn.*billet/is },
  '/user/characters': {
    visitor: SIGN_IN,
    joueur1: /^Mes Personnages.*Kerlouarn/s,
    others: 'Aucun personnage pour le moment',
  },
  '/user/contacts': { visitor: SIGN_IN, joueur1: 'Idir Benali', others: 'Aucun contact pour le moment' },
  '/user/invitations': { visitor: SIGN_IN, others: /Aucune invitation.*@example\.org/s },
  '/user/messages': {
    visitor: SIGN_IN,
    joueur1: 'départ à 17',
    orga: 'l’escalier du phare',
    others: 'Aucune conversation',
  },
  '/user/ultimate-ai': { visitor: SIGN_IN, others: /crédits sur 1\s000.*Générateur intégré/s },
  '/profile': { visitor: SIGN_IN, others: { leadsTo: '/user/profile' } },
  '/user/profile': {
    visitor: SIGN_IN,
    joueur1: 'conspiratrice',
    orga: 'Compagnie des Lanternes',
    others: /^Mon profil.*AM/s,
  },
  '/user/settings': {
    visitor: SIGN_IN,
    joueur1: 'joueur1@example.org',
    orga: 'orga@example.org',
    others: 'admin@example.org',
  },
};
