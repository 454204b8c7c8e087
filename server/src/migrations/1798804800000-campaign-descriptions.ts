import { ForwardMigration } from './forward-migration.js';

export class CampaignDescriptions1798804800000 extends ForwardMigration {
  protected readonly statements = ['ALTER TABLE campaigns ADD description text'];
}
