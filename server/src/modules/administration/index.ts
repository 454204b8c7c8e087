import type { Module } from '../../kernel/module.js';
import { BackupSchedule } from './backups/backup-schedule.entity.js';
import { BackupResolver } from './backups/backup.resolver.js';
import { ModerationResolver } from './events/moderation.resolver.js';
import { JournalResolver } from './journal/journal.resolver.js';
import { AdminNote } from './notes/admin-note.entity.js';
import { AdminNoteResolver } from './notes/admin-note.resolver.js';
import { OverviewResolver } from './overview.resolver.js';
import { ReportResolver } from './reports/report.resolver.js';
import { AssignmentResolver } from './roles/assignment.resolver.js';
import { GrantResolver } from './roles/grant.resolver.js';
import { SiteUpdateResolver } from './system/site-update.resolver.js';
import { SystemResolver } from './system/system.resolver.js';
import { DiagnosisResolver } from './users/diagnosis.resolver.js';
import { ManagedUserResolver } from './users/managed-user.resolver.js';
import { Suspension } from './users/suspension.js';
import { UserActionResolver } from './users/user-action.resolver.js';

export { downloadBackup } from './backups/download-backup.js';
export { runBackupSchedule } from './backups/run-backup-schedule.js';
export { saveAdminNote } from './notes/admin-notes.js';
export { giveRole } from './roles/platform-roles.js';

export const administrationModule: Module = {
  entities: [AdminNote, BackupSchedule, Suspension],
  resolvers: [
    OverviewResolver,
    ManagedUserResolver,
    UserActionResolver,
    DiagnosisResolver,
    ModerationResolver,
    AssignmentResolver,
    GrantResolver,
    JournalResolver,
    AdminNoteResolver,
    ReportResolver,
    SystemResolver,
    BackupResolver,
    SiteUpdateResolver,
  ],
};
