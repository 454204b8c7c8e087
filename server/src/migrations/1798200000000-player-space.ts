import { ForwardMigration } from './forward-migration.js';

const LEVELS = "('BEGINNER', 'INTERMEDIATE', 'ADVANCED', 'CONFIRMED', 'EXPERT')";

const accounts = `
  ALTER TABLE users
    DROP CONSTRAINT users_status_check,
    ADD CHECK (status IN ('PENDING', 'ACTIVE', 'SUSPENDED', 'INACTIVE', 'ERASED')),
    ADD muted_mail_topics text[] NOT NULL DEFAULT '{}';

  ALTER TABLE sessions ADD device text NOT NULL DEFAULT 'Appareil inconnu', ADD last_used_at timestamptz;
  UPDATE sessions SET last_used_at = created_at;
  ALTER TABLE sessions ALTER last_used_at SET NOT NULL;

  CREATE TABLE second_factors (
    user_id uuid PRIMARY KEY REFERENCES users,
    sealed_secret text NOT NULL,
    confirmed_at timestamptz,
    last_step integer NOT NULL,
    recovery_hashes text[] NOT NULL
  );

  CREATE TABLE api_tokens (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    hash text NOT NULL UNIQUE,
    name text NOT NULL,
    can_write boolean NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    last_used_at timestamptz
  );
  CREATE INDEX ON api_tokens (user_id);
`;

const people = `
  CREATE TABLE files (
    id uuid PRIMARY KEY,
    owner_id uuid NOT NULL REFERENCES users,
    content_type text NOT NULL,
    bytes bytea NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON files (owner_id);

  CREATE TABLE profiles (
    user_id uuid PRIMARY KEY REFERENCES users,
    username citext UNIQUE,
    pronouns text,
    bio text,
    avatar_id uuid UNIQUE REFERENCES files ON DELETE SET NULL,
    profile_visibility text NOT NULL CHECK (profile_visibility IN ('PUBLIC', 'FELLOW_PLAYERS', 'PRIVATE')),
    phone text,
    address text,
    birth_date date,
    emergency_contact_name text,
    emergency_contact_phone text,
    experience_level text NOT NULL CHECK (experience_level IN ${LEVELS}),
    larp_experience text,
    dietary_restrictions text,
    special_needs text,
    photo_consent_at timestamptz,
    health_consent_at timestamptz
  );

  CREATE TABLE contacts (
    requester_id uuid NOT NULL REFERENCES users,
    addressee_id uuid NOT NULL REFERENCES users CHECK (addressee_id <> requester_id),
    created_at timestamptz NOT NULL,
    accepted_at timestamptz,
    PRIMARY KEY (requester_id, addressee_id)
  );
  CREATE UNIQUE INDEX one_row_per_pair
    ON contacts (least(requester_id, addressee_id), greatest(requester_id, addressee_id));
  CREATE INDEX ON contacts (addressee_id);

  CREATE TABLE blocks (
    blocker_id uuid NOT NULL REFERENCES users,
    blocked_id uuid NOT NULL REFERENCES users,
    PRIMARY KEY (blocker_id, blocked_id)
  );
  CREATE INDEX ON blocks (blocked_id);

  -- Each tie from both sides. Being blocked is not a state that anyone is told of.
  CREATE VIEW contact_states (user_id, other_id, state) AS
    SELECT requester_id, addressee_id, CASE WHEN accepted_at IS NULL THEN 'REQUEST_SENT' ELSE 'CONTACT' END
    FROM contacts
    UNION ALL
    SELECT addressee_id, requester_id, CASE WHEN accepted_at IS NULL THEN 'REQUEST_RECEIVED' ELSE 'CONTACT' END
    FROM contacts
    UNION ALL SELECT blocker_id, blocked_id, 'BLOCKED' FROM blocks;
`;

const messages = `
  CREATE TABLE notifications (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    named_user_id uuid REFERENCES users,
    title text NOT NULL,
    text text NOT NULL,
    path text,
    created_at timestamptz NOT NULL,
    is_read boolean NOT NULL DEFAULT false
  );
  CREATE INDEX ON notifications (user_id, created_at);
  CREATE INDEX ON notifications (named_user_id) WHERE named_user_id IS NOT NULL;

  ALTER TABLE communication_recipients ADD read_at timestamptz;

  CREATE TABLE conversations (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    other_user_id uuid REFERENCES users CHECK (other_user_id > user_id),
    event_id uuid REFERENCES events,
    message_count integer NOT NULL,
    last_message_at timestamptz NOT NULL,
    UNIQUE (user_id, other_user_id),
    UNIQUE (event_id, user_id),
    CONSTRAINT with_a_person_or_a_team CHECK ((other_user_id IS NULL) <> (event_id IS NULL))
  );
  CREATE INDEX ON conversations (other_user_id);

  CREATE TABLE conversation_messages (
    id uuid PRIMARY KEY,
    conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
    number integer NOT NULL,
    author_id uuid NOT NULL REFERENCES users,
    content text NOT NULL,
    created_at timestamptz NOT NULL,
    UNIQUE (conversation_id, number)
  );
  CREATE INDEX ON conversation_messages (author_id);

  CREATE TABLE conversation_reads (
    user_id uuid NOT NULL REFERENCES users,
    conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
    read_count integer NOT NULL,
    PRIMARY KEY (user_id, conversation_id)
  );

  CREATE TABLE contact_messages (
    id uuid PRIMARY KEY,
    user_id uuid REFERENCES users,
    first_name text,
    last_name text,
    email citext NOT NULL,
    subject text,
    message text NOT NULL,
    created_at timestamptz NOT NULL
  );
`;

const events = `
  ALTER TABLE events
    ADD difficulty text NOT NULL DEFAULT 'BEGINNER' CHECK (difficulty IN ${LEVELS}),
    ADD tags text[] NOT NULL DEFAULT '{}';
  CREATE INDEX ON events USING gin (tags);

  ALTER TABLE assignments ADD read_sheet_number integer NOT NULL DEFAULT 0;

  CREATE TABLE ratings (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    user_id uuid NOT NULL REFERENCES users,
    score integer NOT NULL CHECK (score BETWEEN 1 AND 5),
    review text,
    rated_at timestamptz NOT NULL,
    UNIQUE (event_id, user_id)
  );
  CREATE INDEX ON ratings (user_id);
`;

export class PlayerSpace1798200000000 extends ForwardMigration {
  protected readonly statements = [accounts, people, messages, events];
}
