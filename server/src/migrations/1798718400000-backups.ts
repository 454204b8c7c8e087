import { ForwardMigration } from './forward-migration.js';

const schedule = `
  CREATE TABLE backup_schedule (
    is_the_row boolean PRIMARY KEY DEFAULT true CHECK (is_the_row),
    -- A backup is due once a scheduled hour has passed since this. A new site waits for its first one.
    settled_at timestamptz NOT NULL DEFAULT now(),
    claimed_at timestamptz,
    saved_at timestamptz,
    host text,
    path text,
    size_bytes bigint,
    failed_at timestamptz,
    failure text
  );
  INSERT INTO backup_schedule DEFAULT VALUES;
`;

export class Backups1798718400000 extends ForwardMigration {
  protected readonly statements = [schedule];
}
