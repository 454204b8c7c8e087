import { ForwardMigration } from './forward-migration.js';

const STORY_ITEM = `
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    deleted_at timestamptz,
    UNIQUE (event_id, id)`;

const GENDERS = `('MALE', 'FEMALE', 'NONBINARY', 'OPEN')`;
const IMPORTANCES = `('MAIN', 'SECONDARY')`;
const STAGES = `('TEASER', 'FULL')`;

const cast = `
  CREATE TABLE story_files (
    ${STORY_ITEM},
    name text NOT NULL,
    content_type text NOT NULL,
    size integer NOT NULL,
    character_id uuid,
    faction_id uuid CHECK (character_id IS NULL OR faction_id IS NULL),
    FOREIGN KEY (id) REFERENCES files,
    FOREIGN KEY (event_id, character_id) REFERENCES characters (event_id, id),
    FOREIGN KEY (event_id, faction_id) REFERENCES factions (event_id, id)
  );

  ALTER TABLE characters
    ADD importance text NOT NULL DEFAULT 'MAIN' CHECK (importance IN ${IMPORTANCES}),
    ADD kind text NOT NULL DEFAULT 'PLAYER' CHECK (kind IN ('PLAYER', 'NON_PLAYER')),
    ADD gender text NOT NULL DEFAULT 'OPEN' CHECK (gender IN ${GENDERS}),
    ADD motivations text[] NOT NULL DEFAULT '{}',
    ADD costume text,
    ADD content_tags text[] NOT NULL DEFAULT '{}',
    ADD master_notes text,
    ADD writing_status text NOT NULL DEFAULT 'TO_WRITE'
      CHECK (writing_status IN ('TO_WRITE', 'IN_PROGRESS', 'TO_REVIEW', 'DONE')),
    ADD writer_id uuid REFERENCES users,
    ADD is_in_who_is_who boolean NOT NULL DEFAULT true,
    ADD portrait_id uuid,
    ADD FOREIGN KEY (event_id, portrait_id) REFERENCES story_files (event_id, id) DEFERRABLE INITIALLY DEFERRED;

  ALTER TABLE intrigues
    ADD importance text NOT NULL DEFAULT 'SECONDARY' CHECK (importance IN ${IMPORTANCES}),
    ADD phases text[] NOT NULL DEFAULT '{}';
  CREATE INDEX ON intrigue_parts (event_id);
`;

const content = `
  CREATE TABLE universes (
    event_id uuid PRIMARY KEY REFERENCES events,
    version integer NOT NULL DEFAULT 1,
    context text,
    atmosphere text,
    worldbuilding text,
    ambiance text
  );

  CREATE TABLE story_entries (
    ${STORY_ITEM},
    kind text NOT NULL CHECK (kind IN ('KEY_EVENT', 'TWIST', 'PLACE', 'EQUIPMENT', 'REQUIREMENT')),
    title text NOT NULL,
    description text,
    significance text
  );

  CREATE TABLE game_phases (
    ${STORY_ITEM},
    title text NOT NULL,
    type text NOT NULL CHECK (type IN ('PREPARATION', 'BRIEFING', 'GAMEPLAY', 'BREAK', 'CLIMAX', 'DEBRIEF')),
    description text,
    day integer NOT NULL,
    start_time text NOT NULL CHECK (start_time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
    duration_minutes integer NOT NULL CHECK (duration_minutes > 0),
    place_id uuid,
    FOREIGN KEY (event_id, place_id) REFERENCES story_entries (event_id, id)
  );

  CREATE TABLE appearances (
    phase_id uuid NOT NULL,
    character_id uuid NOT NULL,
    event_id uuid NOT NULL,
    PRIMARY KEY (phase_id, character_id),
    FOREIGN KEY (event_id, phase_id) REFERENCES game_phases (event_id, id),
    FOREIGN KEY (event_id, character_id) REFERENCES characters (event_id, id)
  );
  CREATE INDEX ON appearances (event_id);

  CREATE TABLE text_revisions (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    event_id uuid NOT NULL REFERENCES events,
    item_id uuid NOT NULL,
    field text NOT NULL,
    text text,
    author_id uuid NOT NULL REFERENCES users,
    cut_length integer NOT NULL DEFAULT 0,
    opened_at timestamptz NOT NULL,
    saved_at timestamptz NOT NULL
  );
  CREATE INDEX ON text_revisions (event_id, item_id, field, position);

  CREATE TABLE dismissed_findings (
    event_id uuid NOT NULL REFERENCES events,
    key text NOT NULL,
    PRIMARY KEY (event_id, key)
  );
`;

const publishing = `
  ALTER TABLE events ADD is_who_is_who_open boolean NOT NULL DEFAULT false;

  ALTER TABLE assignments
    ADD gender text CHECK (gender IN ${GENDERS}),
    ADD read_at timestamptz,
    ADD withdrawn_at timestamptz,
    ADD earlier_read_number integer NOT NULL DEFAULT 0,
    ADD withdrawn_number integer NOT NULL DEFAULT 0;

  ALTER TABLE sheets
    ADD stage text NOT NULL DEFAULT 'FULL' CHECK (stage IN ${STAGES}),
    ADD portrait_id uuid,
    ADD description_source text,
    ADD motivations text[] NOT NULL DEFAULT '{}',
    ADD costume text,
    ADD content_tags text[] NOT NULL DEFAULT '{}',
    ADD attachments jsonb NOT NULL DEFAULT '[]';

  CREATE TABLE sheet_releases (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    at timestamptz NOT NULL,
    stage text NOT NULL CHECK (stage IN ${STAGES}),
    character_ids uuid[],
    decided_at timestamptz NOT NULL,
    created_by uuid NOT NULL REFERENCES users
  );
`;

const messages = `
  CREATE TABLE message_templates (
    ${STORY_ITEM},
    title text NOT NULL,
    type text NOT NULL CHECK (type IN ('INVITATION', 'WELCOME', 'PRACTICAL', 'REMINDER', 'THANKS', 'OTHER')),
    content text NOT NULL,
    send_before_days integer,
    audiences text[] NOT NULL
  );

  CREATE TABLE reminders (
    ${STORY_ITEM},
    message text NOT NULL,
    days_before integer NOT NULL,
    is_automated boolean NOT NULL,
    sent_at timestamptz
  );
`;

export class WritingRoom1798416000000 extends ForwardMigration {
  protected readonly statements = [cast, content, publishing, messages];
}
