import { ForwardMigration } from './forward-migration.js';

const STORY_ITEM = `
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    deleted_at timestamptz,
    UNIQUE (event_id, id)`;

const ties = `
  CREATE TABLE factions (
    ${STORY_ITEM},
    name text NOT NULL,
    description text,
    members_text text,
    is_public boolean NOT NULL
  );

  CREATE TABLE memberships (
    faction_id uuid NOT NULL,
    character_id uuid NOT NULL,
    event_id uuid NOT NULL,
    is_secret boolean NOT NULL,
    PRIMARY KEY (faction_id, character_id),
    FOREIGN KEY (event_id, faction_id) REFERENCES factions (event_id, id),
    FOREIGN KEY (event_id, character_id) REFERENCES characters (event_id, id)
  );
  CREATE INDEX ON memberships (event_id);

  CREATE TABLE relationships (
    ${STORY_ITEM},
    character_a_id uuid NOT NULL,
    character_b_id uuid NOT NULL CHECK (character_b_id <> character_a_id),
    type text NOT NULL CHECK (type IN ('ALLY', 'ENEMY', 'ROMANTIC', 'FAMILY', 'OTHER')),
    is_secret boolean NOT NULL,
    description text,
    text_a text,
    text_b text,
    FOREIGN KEY (event_id, character_a_id) REFERENCES characters (event_id, id),
    FOREIGN KEY (event_id, character_b_id) REFERENCES characters (event_id, id)
  );

  ALTER TABLE sheets ADD factions jsonb NOT NULL DEFAULT '[]', ADD relationships jsonb NOT NULL DEFAULT '[]';
`;

export class FactionsAndRelationships1798372800000 extends ForwardMigration {
  protected readonly statements = [ties];
}
