import type { Module } from '../../kernel/module.js';
import { ClaimResolver, EventClaimsResolver } from './claims/claim.resolver.js';
import { eraseOrphanRecords } from './erase-user.js';
import { PrivacyResolver } from './privacy.resolver.js';

export { mergeRecord } from './claims/merge-record.js';
export { erase } from './erase-user.js';
export { exportData } from './export-data.js';

export const privacyModule: Module = {
  resolvers: [PrivacyResolver, ClaimResolver, EventClaimsResolver],
  sweeps: [eraseOrphanRecords],
};
