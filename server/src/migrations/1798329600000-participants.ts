import { ForwardMigration } from './forward-migration.js';

const OF_A_REGISTRATION = 'FOREIGN KEY (event_id, registration_id) REFERENCES registrations (event_id, id)';

const rules = `
  ALTER TABLE events
    ADD minimum_age integer,
    ADD content_warnings text[] NOT NULL DEFAULT '{}',
    ADD changes_deadline timestamptz,
    ADD sensitive_retention_days integer NOT NULL DEFAULT 30,
    ADD is_archived boolean NOT NULL DEFAULT false;

  ALTER TABLE registrations
    ADD party_id uuid,
    ADD checked_in_at timestamptz,
    ADD checked_in_by uuid REFERENCES users;
  CREATE INDEX ON registrations (checked_in_by) WHERE checked_in_by IS NOT NULL;
  CREATE INDEX ON users (contact_email) WHERE unclaimed_event_id IS NOT NULL;

  CREATE OR REPLACE VIEW event_standing (event_id, user_id, kind, areas) AS
    SELECT * FROM (
      SELECT id, owner_id, 'OWNER', NULL::text[] FROM events
      UNION ALL SELECT event_id, user_id, role, areas FROM team_members
      UNION ALL SELECT event_id, user_id, 'INVITEE', NULL FROM invitations WHERE user_id IS NOT NULL
      UNION ALL SELECT event_id, user_id,
        CASE status WHEN 'CONFIRMED' THEN 'PARTICIPANT' WHEN 'CANCELLED' THEN 'FORMER_REGISTRANT' ELSE 'REGISTRANT' END,
        NULL FROM registrations
      UNION ALL SELECT event_id, guardian_id, 'GUARDIAN', NULL FROM registrations JOIN users ON users.id = user_id
        WHERE guardian_id IS NOT NULL AND registrations.status <> 'CANCELLED'
    ) standing (event_id, user_id, kind, areas)
    WHERE NOT EXISTS (SELECT FROM events WHERE id = standing.event_id AND deleted_at IS NOT NULL);
`;

const money = `
  CREATE TABLE options (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    name text NOT NULL,
    description text,
    price_cents integer NOT NULL CHECK (price_cents >= 0),
    stock integer,
    sold integer NOT NULL DEFAULT 0,
    max_per_person integer NOT NULL,
    version integer NOT NULL DEFAULT 1,
    deleted_at timestamptz,
    UNIQUE (event_id, id),
    CONSTRAINT sold_within_stock CHECK (sold <= stock)
  );

  CREATE TABLE chosen_options (
    registration_id uuid NOT NULL,
    option_id uuid NOT NULL,
    event_id uuid NOT NULL,
    quantity integer NOT NULL CHECK (quantity > 0),
    price_cents integer NOT NULL,
    PRIMARY KEY (registration_id, option_id),
    ${OF_A_REGISTRATION},
    FOREIGN KEY (event_id, option_id) REFERENCES options (event_id, id)
  );

  CREATE FUNCTION count_sold() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    UPDATE options SET sold = sold + coalesce(NEW.quantity, 0) - coalesce(OLD.quantity, 0)
    WHERE id = coalesce(NEW.option_id, OLD.option_id);
    RETURN NULL;
  END $$;
  CREATE TRIGGER count_sold AFTER INSERT OR UPDATE OR DELETE ON chosen_options
    FOR EACH ROW EXECUTE FUNCTION count_sold();

  CREATE TABLE ledger_lines (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    event_id uuid NOT NULL,
    registration_id uuid NOT NULL,
    kind text NOT NULL CHECK (kind IN ('CHARGE', 'DISCOUNT', 'PAYMENT', 'REFUND')),
    amount_cents integer NOT NULL CHECK (amount_cents <> 0),
    label text NOT NULL,
    method text CHECK (method IN ('TRANSFER', 'CHEQUE', 'CASH', 'OTHER')),
    subject_id uuid,
    reverses_id uuid UNIQUE REFERENCES ledger_lines,
    author_id uuid REFERENCES users,
    created_at timestamptz NOT NULL,
    ${OF_A_REGISTRATION}
  );
  CREATE INDEX ON ledger_lines (registration_id);
  CREATE INDEX ON ledger_lines (event_id);
  CREATE INDEX ON ledger_lines (author_id) WHERE author_id IS NOT NULL;
  CREATE TRIGGER immutable BEFORE UPDATE ON ledger_lines FOR EACH ROW EXECUTE FUNCTION refuse_update();

  INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, label, subject_id, created_at)
    SELECT gen_random_uuid(), event_id, id, 'CHARGE', price_cents, 'Inscription', tier_id, created_at
    FROM registrations WHERE price_cents > 0 AND (status = 'CONFIRMED' OR is_late_cancellation);
`;

const questionnaires = `
  CREATE TABLE questions (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    kind text NOT NULL CHECK (
      kind IN ('SHORT_TEXT', 'LONG_TEXT', 'SINGLE_CHOICE', 'MULTIPLE_CHOICE', 'SCALE', 'DATE', 'CONSENT')
    ),
    label text NOT NULL,
    help text,
    is_required boolean NOT NULL,
    is_sensitive boolean NOT NULL,
    topic text CHECK (topic IN ('DIET', 'FIRST_AID', 'PHOTO')),
    choices text[] NOT NULL,
    scale_max integer,
    low_label text,
    high_label text,
    tier_ids uuid[] NOT NULL,
    condition_question_id uuid,
    condition_values text[] NOT NULL,
    is_retired boolean NOT NULL DEFAULT false,
    version integer NOT NULL DEFAULT 1,
    UNIQUE (event_id, id),
    FOREIGN KEY (event_id, condition_question_id) REFERENCES questions (event_id, id)
  );

  CREATE TABLE answers (
    registration_id uuid NOT NULL,
    question_id uuid NOT NULL,
    event_id uuid NOT NULL,
    "values" text[] NOT NULL,
    wording text NOT NULL,
    is_sensitive boolean NOT NULL,
    answered_at timestamptz NOT NULL,
    PRIMARY KEY (registration_id, question_id),
    ${OF_A_REGISTRATION},
    FOREIGN KEY (event_id, question_id) REFERENCES questions (event_id, id)
  );
  CREATE INDEX ON answers (question_id);
  CREATE INDEX ON answers (event_id) WHERE is_sensitive;
`;

const followUp = `
  CREATE TABLE guardian_consents (
    registration_id uuid PRIMARY KEY,
    event_id uuid NOT NULL,
    email citext,
    link_hash text UNIQUE,
    link_expires_at timestamptz,
    name text,
    phone text,
    given_at timestamptz,
    is_on_paper boolean NOT NULL,
    ${OF_A_REGISTRATION}
  );

  CREATE TABLE team_columns (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    position integer NOT NULL,
    name text NOT NULL,
    is_requirement boolean NOT NULL,
    UNIQUE (event_id, id)
  );

  CREATE TABLE team_values (
    registration_id uuid NOT NULL,
    column_id uuid NOT NULL,
    event_id uuid NOT NULL,
    is_ticked boolean NOT NULL,
    text text,
    PRIMARY KEY (registration_id, column_id),
    ${OF_A_REGISTRATION},
    FOREIGN KEY (event_id, column_id) REFERENCES team_columns (event_id, id) ON DELETE CASCADE
  );
  CREATE INDEX ON team_values (column_id);

  CREATE TABLE registration_notes (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    event_id uuid NOT NULL,
    registration_id uuid NOT NULL,
    author_id uuid NOT NULL REFERENCES users,
    text text NOT NULL,
    created_at timestamptz NOT NULL,
    ${OF_A_REGISTRATION}
  );
  CREATE INDEX ON registration_notes (registration_id);
  CREATE INDEX ON registration_notes (author_id);
`;

const imports = `
  CREATE TABLE import_files (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    user_id uuid NOT NULL REFERENCES users,
    name text NOT NULL,
    grid bytea NOT NULL,
    created_at timestamptz NOT NULL
  );

  CREATE TABLE import_records (
    registration_id uuid PRIMARY KEY,
    event_id uuid NOT NULL,
    identity_hash text NOT NULL,
    external_id text,
    status text NOT NULL,
    tier_id uuid NOT NULL,
    paid_cents integer NOT NULL,
    ${OF_A_REGISTRATION}
  );
  CREATE INDEX ON import_records (event_id);
`;

export class Participants1798329600000 extends ForwardMigration {
  protected readonly statements = [rules, money, questionnaires, followUp, imports];
}
