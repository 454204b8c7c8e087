import { ForwardMigration } from './forward-migration.js';

export class NextPrices1798848000000 extends ForwardMigration {
  protected readonly statements = [
    `ALTER TABLE tiers
       ADD next_price_cents integer CHECK (next_price_cents >= 0),
       ADD next_price_at timestamptz,
       ADD CHECK ((next_price_cents IS NULL) = (next_price_at IS NULL))`,
    'CREATE INDEX ON tiers (next_price_at) WHERE next_price_at IS NOT NULL',
  ];
}
