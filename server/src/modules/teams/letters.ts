import { quoted } from '../../kernel/french.js';
import type { Letter } from '../accounts/index.js';
import type { GameEvent } from '../events/index.js';
import type { TeamRole } from './team-member.entity.js';

export const ROLE_NAMES: Record<TeamRole, string> = {
  ORGANIZER: 'organisateur',
  GAME_MASTER: 'maître du jeu',
};

export function invitationLetter(event: GameEvent, inviter: string, role: TeamRole | null): Letter {
  return {
    event,
    subject: `${role ? 'Rejoignez l’équipe' : 'Invitation'} – ${event.title}`,
    paragraphs: [
      role
        ? `${inviter} vous propose de rejoindre l’équipe de ${quoted(event.title)} comme ${ROLE_NAMES[role]}.`
        : `${inviter} vous invite à ${quoted(event.title)}.`,
      'Pour répondre, connectez-vous ou créez votre compte avec cette adresse e-mail.',
    ],
    action: { label: 'Répondre à l’invitation', path: '/user/invitations' },
    footnote: 'Cette invitation est valable 30 jours. Si elle ne vous concerne pas, ignorez-la.',
  };
}

function aboutTeam(event: GameEvent, subject: string, text: string): Letter {
  return {
    event,
    subject: `${subject} – ${event.title}`,
    paragraphs: [text],
    action: { label: 'Voir l’équipe', path: `/events/${event.id}/manage/team` },
  };
}

export function joinedLetter(event: GameEvent, member: string): Letter {
  return aboutTeam(event, 'L’équipe s’agrandit', `${member} a rejoint l’équipe de ${quoted(event.title)}.`);
}

export function leftLetter(event: GameEvent, member: string): Letter {
  return aboutTeam(
    event,
    'Un départ dans l’équipe',
    `${member} a quitté l’équipe de ${quoted(event.title)}.`,
  );
}

export function transferredLetter(event: GameEvent): Letter {
  const text = `Vous êtes désormais propriétaire de ${quoted(event.title)}, et vous en gérez l’équipe.`;
  return aboutTeam(event, 'Un événement vous est transmis', text);
}

export function removedLetter(event: GameEvent): Letter {
  return {
    subject: `Vous quittez l’équipe – ${event.title}`,
    paragraphs: [`Vous ne faites plus partie de l’équipe de ${quoted(event.title)}.`],
  };
}
