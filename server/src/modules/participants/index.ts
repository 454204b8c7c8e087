import { type Module, type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { eventCopied } from '../events/index.js';
import { scopeOfRegistrationId } from '../registrations/index.js';
import { TeamColumn, TeamValue } from './columns/team-column.entity.js';
import { TeamColumnResolver, TeamValueResolver } from './columns/team-column.resolver.js';
import { copyTeamColumns, findTeamColumn } from './columns/team-columns.js';
import { DeskResolver } from './desk/desk.resolver.js';
import { GuardianConsent } from './guardians/guardian-consent.entity.js';
import { GuardianResolver } from './guardians/guardian.resolver.js';
import { NoteResolver, RegistrationNotesResolver } from './notes/note.resolver.js';
import { findNote, RegistrationNote } from './notes/notes.js';
import { UnclaimedResolver } from './unclaimed/unclaimed.resolver.js';

export { findTeamColumns, loadTeamValues } from './columns/team-column.entity.js';
export { createTeamColumn, setTeamValues } from './columns/team-columns.js';
export { loadAge, loadLacksConsent, loadMissing } from './desk/missing.js';
export { findConsents, loadConsent } from './guardians/guardian-consent.entity.js';
export { loadNotes } from './notes/notes.js';
export { Claim, findClaims } from './unclaimed/find-claims.js';
export { inviteRecords } from './unclaimed/invite-to-claim.js';
export { type Overflow, OverflowEnum, type PersonInput } from './unclaimed/person.input.js';
export {
  changeRecord,
  createRecords,
  findRegistrants,
  identityOf,
  type Registrant,
} from './unclaimed/records.js';

const ofColumn: ScopeFinder = async ({ id, columnId }: { id?: string; columnId: string }, ctx) =>
  scopeOfEventId(await findTeamColumn(ctx, id ?? columnId));

export const participantsModule: Module = {
  entities: [GuardianConsent, TeamColumn, TeamValue, RegistrationNote],
  resolvers: [
    UnclaimedResolver,
    GuardianResolver,
    TeamColumnResolver,
    TeamValueResolver,
    RegistrationNotesResolver,
    NoteResolver,
    DeskResolver,
  ],
  scopes: {
    TeamColumn: scopeOfEventId,
    TeamValue: scopeOfEventId,
    RegistrationNote: scopeOfEventId,
    'Mutation.addParticipants': scopeOfEventId,
    'Mutation.updateUnclaimed': scopeOfRegistrationId,
    'Mutation.inviteToClaim': scopeOfEventId,
    'Mutation.requestGuardianConsent': scopeOfRegistrationId,
    'Mutation.recordGuardianConsent': scopeOfRegistrationId,
    'Mutation.createTeamColumn': scopeOfEventId,
    'Mutation.renameTeamColumn': ofColumn,
    'Mutation.deleteTeamColumn': ofColumn,
    'Mutation.setTeamValues': ofColumn,
    'Mutation.addRegistrationNote': scopeOfRegistrationId,
    'Mutation.deleteRegistrationNote': async ({ id }: { id: string }, ctx) =>
      scopeOfEventId(await findNote(ctx, id)),
    'Mutation.checkIn': scopeOfEventId,
    'Mutation.undoCheckIn': scopeOfRegistrationId,
  },
  reactions: [eventCopied.handledBy(copyTeamColumns)],
};
