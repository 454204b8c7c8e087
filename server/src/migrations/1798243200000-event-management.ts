import { ForwardMigration } from './forward-migration.js';

const events = `
  ALTER TABLE files
    ALTER owner_id DROP NOT NULL,
    ADD event_id uuid REFERENCES events,
    ADD CONSTRAINT of_a_person_or_an_event CHECK ((owner_id IS NULL) <> (event_id IS NULL));
  CREATE INDEX ON files (event_id) WHERE event_id IS NOT NULL;

  ALTER TABLE events
    ADD theme text,
    ADD special_requirements text,
    ADD equipment_provided text,
    ADD cancellation_policy text,
    ADD cancellation_message text,
    ADD free_cancellation_hours integer NOT NULL DEFAULT 48 CHECK (free_cancellation_hours >= 0),
    ADD registration_deadline timestamptz,
    ADD min_participants integer NOT NULL DEFAULT 1 CHECK (min_participants >= 0),
    ADD cover_id uuid REFERENCES files ON DELETE SET NULL,
    ADD cover_thumbnail_id uuid REFERENCES files ON DELETE SET NULL,
    ADD deleted_at timestamptz,
    ADD is_purged boolean NOT NULL DEFAULT false,
    ADD CONSTRAINT minimum_within_limit CHECK (max_participants = 0 OR min_participants <= max_participants),
    ADD CONSTRAINT deadline_before_start CHECK (registration_deadline <= event_date);
  CREATE INDEX ON events (id) WHERE deleted_at IS NOT NULL;
  CREATE INDEX ON events (cover_id) WHERE cover_id IS NOT NULL;
  CREATE INDEX ON events (cover_thumbnail_id) WHERE cover_thumbnail_id IS NOT NULL;

  ALTER TABLE registrations ADD is_late_cancellation boolean NOT NULL DEFAULT false;

  ALTER TABLE communication_recipients
    DROP CONSTRAINT communication_recipients_communication_id_fkey,
    ADD FOREIGN KEY (communication_id) REFERENCES communications ON DELETE CASCADE;

  -- Entries of one transaction share their time.
  ALTER TABLE audit_entries ADD position bigint GENERATED ALWAYS AS IDENTITY;

  CREATE TABLE calendar_feeds (user_id uuid PRIMARY KEY REFERENCES users, id uuid NOT NULL UNIQUE);
`;

const teams = `
  ALTER TABLE team_members
    ADD id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
    ADD notes text,
    ADD added_by uuid REFERENCES users,
    ADD joined_at timestamptz NOT NULL DEFAULT now();
  CREATE INDEX ON team_members (added_by);

  CREATE TABLE invitations (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL REFERENCES events,
    email citext NOT NULL,
    role text CHECK (role IN ('ORGANIZER', 'GAME_MASTER')),
    areas text[],
    notes text,
    inviter_id uuid NOT NULL REFERENCES users,
    sent_at timestamptz NOT NULL,
    is_declined boolean NOT NULL DEFAULT false,
    user_id uuid REFERENCES users,
    CONSTRAINT accepted_are_guests CHECK (user_id IS NULL OR role IS NULL)
  );
  CREATE UNIQUE INDEX one_invitation_of_a_kind ON invitations (event_id, email, (role IS NULL));
  CREATE INDEX ON invitations (email);
  CREATE INDEX ON invitations (user_id);
  CREATE INDEX ON invitations (inviter_id);

  INSERT INTO invitations (id, event_id, email, inviter_id, sent_at, user_id)
    SELECT gen_random_uuid(), event_id, coalesce(email, user_id::text), owner_id, events.created_at, user_id
    FROM event_invitees JOIN users ON users.id = user_id JOIN events ON events.id = event_id;

  -- Nobody has any standing in a deleted event.
  CREATE OR REPLACE VIEW event_standing (event_id, user_id, kind, areas) AS
    SELECT * FROM (
      SELECT id, owner_id, 'OWNER', NULL::text[] FROM events
      UNION ALL SELECT event_id, user_id, role, areas FROM team_members
      UNION ALL SELECT event_id, user_id, 'INVITEE', NULL FROM invitations WHERE user_id IS NOT NULL
      UNION ALL SELECT event_id, user_id,
        CASE status WHEN 'CONFIRMED' THEN 'PARTICIPANT' WHEN 'CANCELLED' THEN 'FORMER_REGISTRANT' ELSE 'REGISTRANT' END,
        NULL FROM registrations
    ) standing (event_id, user_id, kind, areas)
    WHERE NOT EXISTS (SELECT FROM events WHERE id = standing.event_id AND deleted_at IS NOT NULL);
  DROP TABLE event_invitees;
`;

const roles = `
  CREATE TABLE role_requests (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    user_id uuid NOT NULL REFERENCES users,
    role text NOT NULL CHECK (role IN ('ORGANIZER', 'ADMIN', 'SUPERADMIN')),
    status text NOT NULL CHECK (status IN ('PENDING', 'APPROVED', 'REJECTED')),
    justification text NOT NULL,
    review_notes text,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON role_requests (user_id);
  CREATE UNIQUE INDEX one_pending_request ON role_requests (user_id, role) WHERE status = 'PENDING';

  INSERT INTO permissions VALUES ('roles.manage', 'Répondre aux demandes de rôle');
  INSERT INTO role_permissions VALUES ('ADMIN', 'roles.manage');
`;

export class EventManagement1798243200000 extends ForwardMigration {
  protected readonly statements = [events, teams, roles];
}
