import { ForwardMigration } from './forward-migration.js';

const documents = `
  CREATE TABLE documents (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    deleted_at timestamptz,
    kind text NOT NULL CHECK (kind IN ('DOCUMENT', 'OBJECT', 'CLUE')),
    title text NOT NULL,
    text text,
    audience text NOT NULL CHECK (audience IN ('NOBODY', 'EVERYONE', 'PARTICIPANTS', 'TIERS', 'CHARACTERS')),
    tier_ids uuid[] NOT NULL,
    faction_ids uuid[] NOT NULL,
    character_ids uuid[] NOT NULL,
    is_held_back boolean NOT NULL,
    holder_id uuid,
    place_id uuid CHECK (holder_id IS NULL OR place_id IS NULL),
    master_notes text,
    UNIQUE (event_id, id),
    FOREIGN KEY (event_id, holder_id) REFERENCES characters (event_id, id),
    FOREIGN KEY (event_id, place_id) REFERENCES story_entries (event_id, id)
  );

  ALTER TABLE story_files
    ADD document_id uuid,
    ADD CONSTRAINT one_holder CHECK (num_nonnulls(character_id, faction_id, document_id) <= 1),
    ADD FOREIGN KEY (event_id, document_id) REFERENCES documents (event_id, id);
  CREATE INDEX ON story_files (document_id) WHERE document_id IS NOT NULL;

  CREATE TABLE reveals (
    document_id uuid NOT NULL,
    character_id uuid NOT NULL,
    event_id uuid NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (document_id, character_id),
    FOREIGN KEY (event_id, document_id) REFERENCES documents (event_id, id),
    FOREIGN KEY (event_id, character_id) REFERENCES characters (event_id, id)
  );
  CREATE INDEX ON reveals (event_id);

  CREATE TABLE game_log (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    event_id uuid NOT NULL REFERENCES events,
    kind text NOT NULL CHECK (kind IN ('NOTE', 'REVEAL', 'TAKE_BACK')),
    text text NOT NULL,
    recipients jsonb NOT NULL,
    author_id uuid NOT NULL REFERENCES users,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON game_log (event_id, position);
  CREATE INDEX ON game_log (author_id);

  ALTER TABLE game_phases ADD brief text, ADD excused_ids uuid[] NOT NULL DEFAULT '{}';
`;

const arrivals = `ALTER TABLE registrations ADD check_in_noted_at timestamptz;`;

export class RunningTheGame1798675200000 extends ForwardMigration {
  protected readonly statements = [documents, arrivals];
}
