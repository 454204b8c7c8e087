import 'reflect-metadata';
import type { Module } from '../kernel/module.js';
import { accountsModule } from '../modules/accounts/index.js';
import { administrationModule } from '../modules/administration/index.js';
import { aiModule } from '../modules/ai/index.js';
import { auditModule } from '../modules/audit/index.js';
import { castingModule } from '../modules/casting/index.js';
import { communicationsModule } from '../modules/communications/index.js';
import { conversationsModule } from '../modules/conversations/index.js';
import { dashboardModule } from '../modules/dashboard/index.js';
import { enrichmentModule } from '../modules/enrichment/index.js';
import { eventsModule } from '../modules/events/index.js';
import { filesModule } from '../modules/files/index.js';
import { inboxModule } from '../modules/inbox/index.js';
import { mailModule } from '../modules/mail/index.js';
import { managementModule } from '../modules/management/index.js';
import { participantsModule } from '../modules/participants/index.js';
import { paymentsModule } from '../modules/payments/index.js';
import { peopleModule } from '../modules/people/index.js';
import { privacyModule } from '../modules/privacy/index.js';
import { questionnairesModule } from '../modules/questionnaires/index.js';
import { ratingsModule } from '../modules/ratings/index.js';
import { registrationsModule } from '../modules/registrations/index.js';
import { rolesModule } from '../modules/roles/index.js';
import { settingsModule } from '../modules/settings/index.js';
import { sharingModule } from '../modules/sharing/index.js';
import { smsModule } from '../modules/sms/index.js';
import { storyModule } from '../modules/story/index.js';
import { supportModule } from '../modules/support/index.js';
import { teamsModule } from '../modules/teams/index.js';
import { transferModule } from '../modules/transfer/index.js';

/** Lowest tier first, which is also the order in which they react to a domain event. */
const modules: Module[] = [
  auditModule,
  settingsModule,
  filesModule,
  mailModule,
  smsModule,
  accountsModule,
  inboxModule,
  rolesModule,
  supportModule,
  eventsModule,
  peopleModule,
  teamsModule,
  aiModule,
  registrationsModule,
  conversationsModule,
  storyModule,
  ratingsModule,
  questionnairesModule,
  paymentsModule,
  participantsModule,
  communicationsModule,
  castingModule,
  enrichmentModule,
  dashboardModule,
  managementModule,
  sharingModule,
  privacyModule,
  transferModule,
  administrationModule,
];

/** All the modules as one. */
export const product: Required<Module> = {
  entities: modules.flatMap(({ entities = [] }) => entities),
  resolvers: modules.flatMap(({ resolvers = [] }) => resolvers),
  scopes: Object.fromEntries(modules.flatMap(({ scopes = {} }) => Object.entries(scopes))),
  reactions: modules.flatMap(({ reactions = [] }) => reactions),
  jobs: modules.flatMap(({ jobs = [] }) => jobs),
  sweeps: modules.flatMap(({ sweeps = [] }) => sweeps),
};
