import { ForwardMigration } from './forward-migration.js';

const PLAYS = `plays text CHECK (plays IN ('PLAYER', 'NON_PLAYER', 'ANY', 'NONE'))`;

const casting = `
  ALTER TABLE characters
    ADD is_required boolean NOT NULL DEFAULT false,
    ADD is_for_adults boolean NOT NULL DEFAULT false;
  ALTER TABLE tiers ADD ${PLAYS};

  CREATE TABLE casting_settings (
    event_id uuid PRIMARY KEY REFERENCES events,
    are_wishes_open boolean NOT NULL,
    themes text[] NOT NULL
  );

  CREATE TABLE wishes (
    registration_id uuid PRIMARY KEY,
    event_id uuid NOT NULL,
    choice_ids uuid[] NOT NULL,
    refusal_ids uuid[] NOT NULL,
    genders text[] NOT NULL CHECK (genders <@ '{MALE, FEMALE, NONBINARY}'),
    themes text[] NOT NULL,
    friends text[] NOT NULL,
    avoided text[] NOT NULL,
    version integer NOT NULL,
    updated_at timestamptz NOT NULL,
    FOREIGN KEY (event_id, registration_id) REFERENCES registrations (event_id, id)
  );
  CREATE INDEX ON wishes (event_id);

  CREATE TABLE player_rules (
    registration_id uuid PRIMARY KEY,
    event_id uuid NOT NULL,
    weight integer NOT NULL CHECK (weight > 0),
    ${PLAYS},
    pinned_id uuid UNIQUE,
    banned_ids uuid[] NOT NULL,
    links jsonb NOT NULL,
    FOREIGN KEY (event_id, registration_id) REFERENCES registrations (event_id, id),
    FOREIGN KEY (event_id, pinned_id) REFERENCES characters (event_id, id)
  );
  CREATE INDEX ON player_rules (event_id);

  CREATE TABLE cast_proposals (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    author_id uuid NOT NULL REFERENCES users,
    number integer NOT NULL,
    kind text NOT NULL CHECK (kind IN ('FULL', 'RECAST', 'BY_HAND')),
    spares_readers boolean NOT NULL,
    time_limit_seconds integer NOT NULL,
    status text NOT NULL CHECK (status IN ('RUNNING', 'FAILED', 'READY', 'APPLIED')),
    failure text CHECK ((failure IS NOT NULL) = (status = 'FAILED')),
    lease uuid,
    due_at timestamptz CHECK ((due_at IS NOT NULL) = (status = 'RUNNING')),
    tries integer NOT NULL DEFAULT 0,
    baseline jsonb CHECK ((baseline IS NOT NULL) = (status IN ('READY', 'APPLIED'))),
    first_places jsonb NOT NULL DEFAULT '{}',
    places jsonb NOT NULL DEFAULT '{}',
    is_proven boolean NOT NULL DEFAULT false,
    started_ids uuid[] NOT NULL DEFAULT '{}',
    ended_ids uuid[] NOT NULL DEFAULT '{}',
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    UNIQUE (event_id, number)
  );
  CREATE UNIQUE INDEX one_running_cast ON cast_proposals (event_id) WHERE status = 'RUNNING';
  CREATE INDEX ON cast_proposals (author_id);
  CREATE INDEX ON cast_proposals (due_at) WHERE due_at IS NOT NULL;
`;

export class Casting1798588800000 extends ForwardMigration {
  protected readonly statements = [casting];
}
