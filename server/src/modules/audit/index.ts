import type { Module } from '../../kernel/module.js';
import { AuditEntry } from './audit-entry.entity.js';

export { AuditEntry } from './audit-entry.entity.js';
export { giveOptionalReason, giveReason } from './give-reason.js';
export { journalIntervention } from './journal-intervention.js';
export { recordAudit } from './record-audit.js';

export const auditModule: Module = { entities: [AuditEntry] };
