import type { Scope } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { type Module, scopeOfEventId } from '../../kernel/module.js';
import { Invitation } from './invitations/invitation.entity.js';
import { InvitationResolver } from './invitations/invitation.resolver.js';
import { findInvitation } from './invitations/invite.js';
import { ReceivedInvitationResolver } from './invitations/received-invitation.resolver.js';
import { findMember } from './manage-team.js';
import { TeamMember } from './team-member.entity.js';
import { EventTeamResolver, TeamMemberResolver } from './team.resolver.js';

export { acceptInvitation, listReceivedInvitations } from './invitations/answer-invitation.js';
export { inviteTeamMember } from './invitations/invite.js';
export { ROLE_NAMES } from './letters.js';
export { handOver, removeTeamMember } from './manage-team.js';
export { TeamMember, type TeamRole, TeamRoleEnum } from './team-member.entity.js';

async function scopeOfMember(ctx: Context, id: string): Promise<Scope> {
  const { eventId, userId } = await findMember(ctx, id);
  return { eventIds: [eventId], userId };
}

export const teamsModule: Module = {
  entities: [TeamMember, Invitation],
  resolvers: [TeamMemberResolver, EventTeamResolver, InvitationResolver, ReceivedInvitationResolver],
  scopes: {
    TeamMember: scopeOfEventId,
    TeamInvitation: scopeOfEventId,
    GuestInvitation: scopeOfEventId,
    'Mutation.inviteTeamMember': scopeOfEventId,
    'Mutation.inviteGuests': scopeOfEventId,
    'Mutation.revokeTeamInvitation': async ({ id }: { id: string }, ctx) =>
      scopeOfEventId(await findInvitation(ctx, 'TEAM', id)),
    'Mutation.revokeGuestInvitation': async ({ id }: { id: string }, ctx) =>
      scopeOfEventId(await findInvitation(ctx, 'GUEST', id)),
    'Mutation.updateTeamMember': ({ id }: { id: string }, ctx) => scopeOfMember(ctx, id),
    'Mutation.removeTeamMember': ({ id }: { id: string }, ctx) => scopeOfMember(ctx, id),
    'Mutation.transferEvent': ({ teamMemberId }: { teamMemberId: string }, ctx) =>
      scopeOfMember(ctx, teamMemberId),
  },
};
