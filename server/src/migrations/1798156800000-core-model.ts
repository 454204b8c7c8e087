import { ForwardMigration } from './forward-migration.js';

const helpers = String.raw`
  CREATE EXTENSION IF NOT EXISTS citext;
  CREATE EXTENSION IF NOT EXISTS unaccent;
  CREATE EXTENSION IF NOT EXISTS pg_trgm;

  -- Drops case, accents and ligatures. Declared immutable so that it can be indexed.
  CREATE FUNCTION search_fold(value text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower(unaccent('unaccent'::regdictionary, value) COLLATE "und-x-icu") COLLATE "default";

  -- Escapes after folding, since folding can produce a wildcard.
  CREATE FUNCTION search_pattern(term text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '%' || regexp_replace(search_fold(term), '([\\%_])', '\\\1', 'g') || '%';

  CREATE FUNCTION refuse_update() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    RAISE EXCEPTION 'rows of % are immutable', TG_TABLE_NAME;
  END $$;

  CREATE TABLE settings (key text PRIMARY KEY, value jsonb NOT NULL);
`;

const accounts = `
  CREATE TABLE users (
    id uuid PRIMARY KEY,
    email citext UNIQUE,
    contact_email citext,
    password_hash text,
    first_name text NOT NULL,
    last_name text NOT NULL,
    status text NOT NULL CHECK (status IN ('PENDING', 'ACTIVE', 'SUSPENDED', 'INACTIVE')),
    unclaimed_event_id uuid,
    guardian_id uuid REFERENCES users CHECK (guardian_id <> id),
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    CONSTRAINT unclaimed_cannot_sign_in CHECK (
      unclaimed_event_id IS NULL OR (email IS NULL AND password_hash IS NULL)
    )
  );
  CREATE INDEX ON users (guardian_id) WHERE guardian_id IS NOT NULL;
  CREATE INDEX ON users (unclaimed_event_id) WHERE unclaimed_event_id IS NOT NULL;

  CREATE TABLE sessions (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON sessions (user_id);
  CREATE INDEX ON sessions (expires_at);

  CREATE TABLE refresh_tokens (
    hash text PRIMARY KEY,
    session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
    used_at timestamptz
  );
  CREATE INDEX ON refresh_tokens (session_id);

  CREATE TABLE one_time_links (
    hash text PRIMARY KEY,
    purpose text NOT NULL,
    user_id uuid REFERENCES users,
    payload jsonb NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON one_time_links (user_id);

  CREATE TABLE rate_limits (key text PRIMARY KEY, count integer NOT NULL, resets_at timestamptz NOT NULL);
`;

const roles = `
  CREATE TABLE role_grants (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    role text NOT NULL CHECK (role IN ('ORGANIZER', 'ADMIN', 'SUPERADMIN')),
    granted_at timestamptz NOT NULL,
    ends_at timestamptz,
    UNIQUE (user_id, role)
  );

  CREATE TABLE permissions (key text PRIMARY KEY, description text NOT NULL);
  CREATE TABLE role_permissions (
    role text NOT NULL CHECK (role IN ('PLAYER', 'ORGANIZER', 'ADMIN')),
    permission text NOT NULL REFERENCES permissions ON DELETE CASCADE,
    PRIMARY KEY (role, permission)
  );
  INSERT INTO permissions VALUES
    ('events.create', 'Créer des événements'),
    ('users.read', 'Consulter les comptes des utilisateurs'),
    ('communications.send', 'Écrire à tous les utilisateurs et aux inscrits de tout événement');
  INSERT INTO role_permissions VALUES
    ('ORGANIZER', 'events.create'),
    ('ADMIN', 'events.create'),
    ('ADMIN', 'users.read'),
    ('ADMIN', 'communications.send');
`;

const events = `
  CREATE TABLE events (
    id uuid PRIMARY KEY,
    owner_id uuid NOT NULL REFERENCES users,
    creator_id uuid NOT NULL REFERENCES users,
    title text NOT NULL,
    description text,
    location text,
    event_date timestamptz,
    time_zone text NOT NULL,
    duration_hours integer NOT NULL CHECK (duration_hours > 0),
    -- Hours are absolute, so the sum is the same in any zone; going through UTC makes it immutable.
    ends_at timestamptz GENERATED ALWAYS AS (
      (event_date AT TIME ZONE 'UTC' + make_interval(hours => duration_hours)) AT TIME ZONE 'UTC'
    ) STORED,
    status text NOT NULL CHECK (status IN ('PLANNED', 'CONFIRMED', 'COMPLETED', 'CANCELLED')),
    visibility text NOT NULL CHECK (visibility IN ('PUBLIC', 'RESTRICTED', 'PRIVATE')),
    price_cents integer NOT NULL CHECK (price_cents >= 0),
    max_participants integer NOT NULL CHECK (max_participants >= 0),
    held_seats integer NOT NULL DEFAULT 0,
    current_participants integer NOT NULL DEFAULT 0,
    search_text text GENERATED ALWAYS AS (
      search_fold(title || ' ' || coalesce(location, '') || ' ' || coalesce(description, ''))
    ) STORED,
    version integer NOT NULL DEFAULT 1,
    revision integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    CONSTRAINT seats_within_limit CHECK (max_participants = 0 OR held_seats <= max_participants)
  );
  CREATE INDEX ON events (owner_id);
  CREATE INDEX ON events (creator_id, created_at);
  CREATE INDEX ON events (event_date, id);
  CREATE INDEX ON events USING gin (search_text gin_trgm_ops);
  ALTER TABLE users ADD FOREIGN KEY (unclaimed_event_id) REFERENCES events;

  CREATE TABLE team_members (
    event_id uuid NOT NULL REFERENCES events,
    user_id uuid NOT NULL REFERENCES users,
    role text NOT NULL CHECK (role IN ('ORGANIZER', 'GAME_MASTER')),
    areas text[] CHECK (areas <@ ARRAY['STORY', 'PARTICIPANTS', 'HEALTH', 'MONEY', 'MESSAGES']),
    PRIMARY KEY (event_id, user_id),
    CONSTRAINT only_organizers_are_narrowed CHECK (areas IS NULL OR role = 'ORGANIZER')
  );
  CREATE INDEX ON team_members (user_id);

  CREATE TABLE event_invitees (
    event_id uuid NOT NULL REFERENCES events,
    user_id uuid NOT NULL REFERENCES users,
    PRIMARY KEY (event_id, user_id)
  );
  CREATE INDEX ON event_invitees (user_id);
`;

// From here on, foreign keys include event_id, so no row can point into another event.
const registrations = `
  CREATE TABLE tiers (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    is_default boolean NOT NULL,
    UNIQUE (event_id, id)
  );
  CREATE UNIQUE INDEX one_default_tier ON tiers (event_id) WHERE is_default;

  CREATE TABLE registrations (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    user_id uuid NOT NULL REFERENCES users,
    tier_id uuid NOT NULL,
    status text NOT NULL CHECK (status IN ('CONFIRMED', 'PENDING', 'WAITING_LIST', 'CANCELLED')),
    pending_reason text CHECK (pending_reason IN ('SELECTION', 'PAYMENT', 'OFFER')),
    hold_until timestamptz,
    queue_position integer NOT NULL,
    price_cents integer NOT NULL CHECK (price_cents >= 0),
    created_at timestamptz NOT NULL,
    cancelled_at timestamptz,
    UNIQUE (event_id, id),
    FOREIGN KEY (event_id, tier_id) REFERENCES tiers (event_id, id),
    CONSTRAINT pending_has_a_reason CHECK ((status = 'PENDING') = (pending_reason IS NOT NULL)),
    CONSTRAINT holds_have_a_deadline CHECK (
      coalesce(pending_reason IN ('PAYMENT', 'OFFER'), false) = (hold_until IS NOT NULL)
    ),
    CONSTRAINT cancelled_has_a_date CHECK ((status = 'CANCELLED') = (cancelled_at IS NOT NULL))
  );
  CREATE UNIQUE INDEX one_live_registration ON registrations (event_id, user_id) WHERE status <> 'CANCELLED';
  CREATE UNIQUE INDEX distinct_waiting_ranks ON registrations (event_id, queue_position)
    WHERE status = 'WAITING_LIST';
  CREATE INDEX ON registrations (user_id);
  CREATE INDEX ON registrations (hold_until) WHERE hold_until IS NOT NULL;

  -- Keeps the event's counters true, so that seats_within_limit holds whatever writes a registration.
  CREATE FUNCTION count_seats() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    confirmed integer := (NEW.status IS NOT DISTINCT FROM 'CONFIRMED')::integer
                       - (OLD.status IS NOT DISTINCT FROM 'CONFIRMED')::integer;
    on_hold integer := (NEW.hold_until IS NOT NULL)::integer - (OLD.hold_until IS NOT NULL)::integer;
  BEGIN
    IF confirmed <> 0 OR on_hold <> 0 THEN
      UPDATE events
      SET current_participants = current_participants + confirmed, held_seats = held_seats + confirmed + on_hold
      WHERE id = coalesce(NEW.event_id, OLD.event_id);
    END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER count_seats AFTER INSERT OR UPDATE OR DELETE ON registrations
    FOR EACH ROW EXECUTE FUNCTION count_seats();

  CREATE VIEW event_standing (event_id, user_id, kind, areas) AS
    SELECT id, owner_id, 'OWNER', NULL::text[] FROM events
    UNION ALL SELECT event_id, user_id, role, areas FROM team_members
    UNION ALL SELECT event_id, user_id, 'INVITEE', NULL FROM event_invitees
    UNION ALL SELECT event_id, user_id,
      CASE status WHEN 'CONFIRMED' THEN 'PARTICIPANT' WHEN 'CANCELLED' THEN 'FORMER_REGISTRANT' ELSE 'REGISTRANT' END,
      NULL FROM registrations;
`;

const story = `
  CREATE TABLE characters (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    name text NOT NULL,
    description text,
    background text,
    secrets text[] NOT NULL,
    is_public boolean NOT NULL,
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    deleted_at timestamptz,
    UNIQUE (event_id, id)
  );

  CREATE TABLE intrigues (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    title text NOT NULL,
    description text,
    resolution text,
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    deleted_at timestamptz,
    UNIQUE (event_id, id)
  );

  CREATE TABLE intrigue_parts (
    intrigue_id uuid NOT NULL,
    character_id uuid NOT NULL,
    event_id uuid NOT NULL,
    position integer NOT NULL,
    text text,
    PRIMARY KEY (intrigue_id, character_id),
    FOREIGN KEY (event_id, intrigue_id) REFERENCES intrigues (event_id, id),
    FOREIGN KEY (event_id, character_id) REFERENCES characters (event_id, id)
  );
  CREATE INDEX ON intrigue_parts (character_id);

  CREATE TABLE assignments (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL,
    character_id uuid NOT NULL,
    registration_id uuid NOT NULL,
    created_at timestamptz NOT NULL,
    ended_at timestamptz,
    UNIQUE (event_id, id),
    FOREIGN KEY (event_id, character_id) REFERENCES characters (event_id, id),
    FOREIGN KEY (event_id, registration_id) REFERENCES registrations (event_id, id)
  );
  CREATE UNIQUE INDEX one_live_assignment ON assignments (character_id, registration_id) WHERE ended_at IS NULL;
  CREATE INDEX ON assignments (registration_id);

  CREATE TABLE sheets (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL,
    assignment_id uuid NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    description text,
    background text,
    secrets text[] NOT NULL,
    intrigue_texts text[] NOT NULL,
    published_by uuid NOT NULL REFERENCES users,
    published_at timestamptz NOT NULL,
    UNIQUE (assignment_id, number),
    FOREIGN KEY (event_id, assignment_id) REFERENCES assignments (event_id, id)
  );
  CREATE TRIGGER immutable BEFORE UPDATE ON sheets FOR EACH ROW EXECUTE FUNCTION refuse_update();
`;

const messages = `
  CREATE TABLE communications (
    id uuid PRIMARY KEY,
    event_id uuid REFERENCES events,
    sender_id uuid NOT NULL REFERENCES users,
    recipient_type text NOT NULL CHECK (recipient_type IN ('ALL_USERS', 'PARTICIPANTS', 'ORGANIZERS')),
    subject text NOT NULL,
    content text NOT NULL,
    is_urgent boolean NOT NULL,
    recipient_count integer NOT NULL,
    created_at timestamptz NOT NULL,
    CONSTRAINT audience_fits_event CHECK ((recipient_type = 'ALL_USERS') = (event_id IS NULL))
  );
  CREATE INDEX ON communications (event_id, created_at);

  CREATE TABLE mails (
    id uuid PRIMARY KEY,
    user_id uuid REFERENCES users,
    to_name text NOT NULL,
    to_address text NOT NULL,
    subject text NOT NULL,
    body jsonb,
    status text NOT NULL CHECK (status IN ('QUEUED', 'SENT', 'REJECTED')),
    last_error text,
    created_at timestamptz NOT NULL,
    sent_at timestamptz
  );
  CREATE INDEX ON mails (user_id);

  CREATE TABLE communication_recipients (
    communication_id uuid NOT NULL REFERENCES communications,
    user_id uuid NOT NULL REFERENCES users,
    mail_id uuid REFERENCES mails ON DELETE SET NULL,
    PRIMARY KEY (communication_id, user_id)
  );
  CREATE INDEX ON communication_recipients (user_id);
  CREATE INDEX ON communication_recipients (mail_id);
`;

const audit = `
  CREATE TABLE audit_entries (
    id uuid PRIMARY KEY,
    action text NOT NULL,
    actor_id uuid REFERENCES users,
    user_id uuid REFERENCES users,
    event_id uuid REFERENCES events,
    details jsonb NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON audit_entries (user_id);
  CREATE INDEX ON audit_entries (event_id);
  CREATE TRIGGER immutable BEFORE UPDATE ON audit_entries FOR EACH ROW EXECUTE FUNCTION refuse_update();
`;

export class CoreModel1798156800000 extends ForwardMigration {
  protected readonly statements = [helpers, accounts, roles, events, registrations, story, messages, audit];
}
