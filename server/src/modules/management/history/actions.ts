import { counted, quoted } from '../../../kernel/french.js';
import type { Area } from '../../../kernel/viewer.js';
import { ROLE_NAMES } from '../../teams/index.js';
import type { Action, Facts } from './action.js';
import { edits } from './edits.js';

const AREA_NAMES: Record<Area, string> = {
  STORY: 'histoire',
  PARTICIPANTS: 'participants',
  HEALTH: 'santé',
  MONEY: 'argent',
  MESSAGES: 'messages',
};

function post({ role, areas }: Facts): string {
  if (!areas) return ROLE_NAMES[role];
  return `${ROLE_NAMES[role]} (${areas.map((area) => AREA_NAMES[area]).join(', ') || 'aucun domaine'})`;
}

function message(subject: string): string {
  return subject ? `le message ${quoted(subject)}` : 'un message supprimé depuis';
}

function describeEdit({ changed }: Facts): string {
  const [before, after] = changed?.status ?? [];
  if (after === 'CANCELLED') return 'a annulé l’événement';
  return before === 'CANCELLED' ? 'a rétabli l’événement' : 'a modifié l’événement';
}

/** The journal's actions that the team reads. Any other stays out of an event's history. */
export const ACTIONS: Record<string, Action> = {
  'event.created': { describe: () => 'a créé l’événement' },
  'event.updated': { describe: describeEdit },
  'event.cover_changed': { describe: () => 'a changé l’image' },
  'event.cover_removed': { describe: () => 'a retiré l’image' },
  'event.hidden': { describe: () => 'a masqué l’événement' },
  'event.unhidden': { describe: () => 'a levé le masquage de l’événement' },
  'event.deleted': { describe: () => 'a supprimé l’événement' },
  'event.restored': { describe: () => 'a restauré l’événement' },
  'event.transferred': { describe: ({ person }) => `a transmis l’événement à ${person}` },

  'team.invited': { describe: (facts) => `a invité une personne comme ${post(facts)}` },
  'team.invitation_revoked': { describe: () => 'a retiré une invitation à rejoindre l’équipe' },
  'team.joined': { describe: (facts) => `a rejoint l’équipe comme ${post(facts)}` },
  'team.added': { describe: (facts) => `a placé ${facts.person} dans l’équipe comme ${post(facts)}` },
  'team.updated': { describe: (facts) => `a donné à ${facts.person} le rôle\u00a0: ${post(facts)}` },
  'team.removed': { describe: ({ person }) => `a retiré ${person} de l’équipe` },
  'team.left': { describe: () => 'a quitté l’équipe' },

  'guests.invited': {
    area: 'PARTICIPANTS',
    describe: ({ count }) => `a envoyé ${counted(count, 'invitation')}`,
  },
  'guests.revoked': { area: 'PARTICIPANTS', describe: () => 'a retiré une invitation' },

  'character.assigned': {
    area: 'STORY',
    describe: ({ item, registrationId }) =>
      `a ${registrationId ? 'attribué' : 'libéré'} le rôle ${quoted(item)}`,
  },
  'character.unassigned': {
    area: 'STORY',
    describe: ({ item, person }) => `a retiré le rôle ${quoted(item)} à ${person}`,
  },
  'cast.placed': {
    area: 'STORY',
    isDetail: true,
    describe: ({ item, person, characterId }) =>
      characterId ? `a attribué le rôle ${quoted(item)} à ${person}` : `a laissé ${person} sans rôle`,
  },
  'cast.applied': {
    area: 'STORY',
    describe: ({ count }) => `a appliqué une distribution à ${counted(count, 'joueur')}`,
  },
  'cast.undone': {
    area: 'STORY',
    describe: ({ count }) => `a annulé une distribution appliquée à ${counted(count, 'joueur')}`,
  },
  'casting.adjusted': { area: 'STORY', describe: () => 'a modifié les règles de la distribution' },
  'wishes.opened': { area: 'STORY', describe: () => 'a ouvert les vœux' },
  'wishes.closed': { area: 'STORY', describe: () => 'a clos les vœux' },
  'wishes.entered': { area: 'STORY', describe: ({ person }) => `a saisi des vœux pour ${person}` },
  'wishes.requested': {
    area: 'STORY',
    describe: ({ count }) => `a demandé des vœux à ${counted(count, 'joueur')}`,
  },
  'wishes.imported': {
    area: 'STORY',
    describe: ({ count }) => `a importé les vœux de ${counted(count, 'joueur')}`,
  },
  ...edits('STORY', 'character', 'le personnage'),
  ...edits('STORY', 'intrigue', 'l’intrigue'),
  ...edits('STORY', 'faction', 'la faction'),
  ...edits('STORY', 'relationship', 'la relation'),
  ...edits('STORY', 'entry', 'l’élément'),
  ...edits('STORY', 'phase', 'la phase'),
  ...edits('STORY', 'document', 'le document'),
  'document.revealed': {
    area: 'STORY',
    describe: ({ item, count }) => `a remis ${quoted(item)} à ${counted(count, 'personnage')}`,
  },
  'document.taken_back': {
    area: 'STORY',
    describe: ({ item, count }) => `a repris ${quoted(item)} à ${counted(count, 'personnage')}`,
  },
  'game_note.deleted': { area: 'STORY', describe: () => 'a supprimé une note du journal de jeu' },
  ...edits('STORY', 'file', 'la pièce jointe'),
  'characters.imported': {
    area: 'STORY',
    describe: ({ count }) => `a importé ${counted(count, 'personnage')}`,
  },
  'characters.exported': { area: 'STORY', describe: () => 'a exporté les personnages' },
  'archive.imported': { describe: () => 'a importé une archive' },
  'archive.exported': { area: 'STORY', describe: () => 'a exporté l’archive' },
  'universe.updated': { area: 'STORY', describe: () => 'a modifié l’univers' },
  'who_is_who.opened': { area: 'STORY', describe: () => `a ouvert le ${quoted('Qui est qui')}` },
  'who_is_who.closed': { area: 'STORY', describe: () => `a fermé le ${quoted('Qui est qui')}` },
  'sheets.scheduled': { area: 'STORY', describe: () => 'a programmé une publication de fiches' },
  'sheets.unscheduled': { area: 'STORY', describe: () => 'a annulé une publication programmée' },
  'sheets.withdrawn': { area: 'STORY', describe: ({ count }) => `a retiré ${counted(count, 'fiche')}` },
  'proposal.accepted': {
    area: 'STORY',
    describe: ({ count }) =>
      `a accepté ${counted(count, 'élément proposé', 'éléments proposés')} par Ultimate AI`,
  },
  'proposal.undone': {
    area: 'STORY',
    describe: ({ count }) =>
      `a retiré ${counted(count, 'élément proposé', 'éléments proposés')} par Ultimate AI`,
  },
  'sheets.published': { area: 'STORY', describe: ({ count }) => `a publié ${counted(count, 'fiche')}` },

  ...edits('MESSAGES', 'template', 'le modèle'),
  ...edits('MESSAGES', 'reminder', 'le rappel'),
  'communication.scheduled': { area: 'MESSAGES', describe: ({ item }) => `a programmé ${message(item)}` },
  'communication.cancelled': { area: 'MESSAGES', describe: ({ item }) => `a annulé ${message(item)}` },
  'communication.retried': {
    area: 'MESSAGES',
    describe: ({ item }) => `a renvoyé ${message(item)} après un échec`,
  },
  'communication_settings.updated': {
    area: 'MESSAGES',
    describe: () => 'a modifié les paramètres des communications',
  },
  'campaign.paused': { area: 'MESSAGES', describe: () => 'a mis une campagne en pause' },
  'campaign.resumed': { area: 'MESSAGES', describe: () => 'a repris une campagne' },
  'campaign.deleted': { area: 'MESSAGES', describe: () => 'a supprimé une campagne' },
  'communication.sent': { area: 'MESSAGES', describe: ({ item }) => `a envoyé ${message(item)}` },
};
