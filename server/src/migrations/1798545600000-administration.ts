import { ForwardMigration } from './forward-migration.js';

const journal = `
  ALTER TABLE audit_entries ADD reason text;
  CREATE TRIGGER undeletable BEFORE DELETE OR TRUNCATE ON audit_entries EXECUTE FUNCTION refuse_update();
  CREATE INDEX ON audit_entries (actor_id);
  CREATE INDEX ON audit_entries (action);
  CREATE INDEX audit_nouns ON audit_entries (split_part(action, '.', 1));
  CREATE INDEX ON audit_entries (created_at, position);
  CREATE INDEX audit_reason_search ON audit_entries USING gin (search_fold(reason) gin_trgm_ops)
    WHERE reason IS NOT NULL;
`;

const users = `
  CREATE FUNCTION user_search_text(first_name text, last_name text, address citext) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN search_fold(first_name || ' ' || last_name || ' ' || coalesce(address::text, ''));
  CREATE INDEX users_search ON users
    USING gin (user_search_text(first_name, last_name, coalesce(email, contact_email)) gin_trgm_ops);
  CREATE INDEX usernames_search ON profiles USING gin (search_fold(username::text) gin_trgm_ops);
  CREATE INDEX ON users (created_at);
  CREATE INDEX users_by_name ON users (search_fold(last_name), search_fold(first_name));
  CREATE INDEX ON users (status) WHERE status <> 'ACTIVE';
  CREATE INDEX ON role_grants (role);
  CREATE INDEX ON role_grants (ends_at) WHERE ends_at IS NOT NULL;

  -- Not a column of users: refreshing a session would then wait for the user's lock while holding its own.
  CREATE TABLE user_activity (
    user_id uuid PRIMARY KEY REFERENCES users,
    last_active_at timestamptz NOT NULL
  );
  CREATE INDEX ON user_activity (last_active_at);
  INSERT INTO user_activity SELECT user_id, max(last_used_at) FROM (
    SELECT user_id, last_used_at FROM sessions UNION ALL SELECT user_id, last_used_at FROM api_tokens
  ) uses WHERE last_used_at IS NOT NULL GROUP BY user_id;

  CREATE FUNCTION note_activity() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    INSERT INTO user_activity AS known VALUES (NEW.user_id, NEW.last_used_at)
    ON CONFLICT (user_id) DO UPDATE SET last_active_at = greatest(known.last_active_at, excluded.last_active_at);
    RETURN NULL;
  END $$;
  CREATE TRIGGER note_activity AFTER INSERT OR UPDATE OF last_used_at ON sessions
    FOR EACH ROW EXECUTE FUNCTION note_activity();
  CREATE TRIGGER note_activity AFTER UPDATE OF last_used_at ON api_tokens
    FOR EACH ROW WHEN (NEW.last_used_at IS NOT NULL) EXECUTE FUNCTION note_activity();

  CREATE TABLE suspensions (
    user_id uuid PRIMARY KEY REFERENCES users,
    reason text NOT NULL,
    former_status text NOT NULL CHECK (former_status IN ('PENDING', 'ACTIVE', 'INACTIVE'))
  );

  CREATE TABLE admin_notes (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    version integer NOT NULL DEFAULT 1,
    title text NOT NULL,
    content text NOT NULL,
    note_type text NOT NULL CHECK (note_type IN ('GENERAL', 'SUPPORT', 'WARNING', 'INCIDENT')),
    is_important boolean NOT NULL,
    target_user_id uuid REFERENCES users,
    visibility text NOT NULL CHECK (visibility IN ('ADMIN_ONLY', 'SUPERADMIN_ONLY', 'AUTHOR_ONLY')),
    tags text[] NOT NULL,
    author_id uuid NOT NULL REFERENCES users,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON admin_notes (target_user_id);
  CREATE INDEX ON admin_notes (author_id);
`;

const permissions = `
  ALTER TABLE permissions RENAME description TO name;
  ALTER TABLE permissions
    ADD description text,
    ADD category text NOT NULL DEFAULT '',
    ADD is_active boolean NOT NULL DEFAULT true,
    ADD is_built_in boolean NOT NULL DEFAULT true;
  INSERT INTO permissions (key, category, name, description) VALUES
    ('events.create', 'Événements', 'Créer des événements', 'Dans la limite du quota mensuel, sauf pour les administrateurs.'),
    ('events.moderate', 'Événements', 'Modérer les événements', 'Modifier, masquer, annuler, transmettre ou supprimer tout événement, et gérer son équipe.'),
    ('users.read', 'Utilisateurs', 'Consulter les comptes', 'Lire les coordonnées des utilisateurs et gérer les inscrits de tout événement.'),
    ('users.manage', 'Utilisateurs', 'Gérer les comptes', 'Inviter, modifier, suspendre, fusionner, exporter ou effacer un compte.'),
    ('notes.manage', 'Utilisateurs', 'Tenir des notes', 'Lire et écrire les notes administratives.'),
    ('roles.manage', 'Rôles', 'Gérer les rôles', 'Répondre aux demandes, attribuer des rôles et régler les permissions.'),
    ('audit.read', 'Rôles', 'Lire le journal d’audit', 'Le consulter et l’exporter.'),
    ('communications.send', 'Communication', 'Envoyer des messages', 'Écrire à tous les utilisateurs et aux inscrits de tout événement.'),
    ('support.manage', 'Communication', 'Répondre au support', 'Lire les messages du formulaire de contact, y répondre et les clore.'),
    ('ai.manage', 'Système', 'Administrer Ultimate AI', 'Suivre son usage, modifier ses modèles et le tester.'),
    ('reports.read', 'Système', 'Lire les rapports', 'Les consulter et les exporter.'),
    ('system.monitor', 'Système', 'Surveiller le système', 'Voir l’état de la base, des tâches et des e-mails, et relancer une tâche.')
  ON CONFLICT (key) DO UPDATE SET category = excluded.category, name = excluded.name, description = excluded.description;
  ALTER TABLE permissions ALTER category DROP DEFAULT, ALTER is_built_in DROP DEFAULT;
  INSERT INTO role_permissions SELECT 'ADMIN', unnest(ARRAY[
    'events.moderate', 'users.manage', 'notes.manage', 'audit.read', 'support.manage', 'reports.read', 'system.monitor'
  ]);
`;

const events = `
  ALTER TABLE events
    ADD hidden_reason text,
    ADD visibility_before_hiding text CHECK (visibility_before_hiding IN ('PUBLIC', 'RESTRICTED', 'PRIVATE')),
    ADD CONSTRAINT hidden_is_private CHECK (hidden_reason IS NULL OR visibility = 'PRIVATE');
  CREATE INDEX ON events (created_at);
  CREATE INDEX ON events (created_at) WHERE hidden_reason IS NOT NULL;
  CREATE INDEX ON events (created_at) WHERE status = 'CANCELLED';
  CREATE INDEX ON events (visibility) WHERE visibility <> 'PUBLIC';
  CREATE INDEX ON events (ends_at);
  CREATE INDEX ON registrations (created_at);
  CREATE INDEX ON registrations (cancelled_at) WHERE cancelled_at IS NOT NULL;
  CREATE INDEX ON communications (sent_at) WHERE status = 'SENT';
  CREATE INDEX mails_by_address ON mails (lower(to_address));
  CREATE INDEX ON mails (created_at) WHERE status <> 'SENT';
  CREATE INDEX ON mails (sent_at);
`;

const support = `
  ALTER TABLE contact_messages
    ADD status text NOT NULL DEFAULT 'OPEN' CHECK (status IN ('OPEN', 'ANSWERED', 'CLOSED'));
  CREATE INDEX ON contact_messages (status, created_at);

  CREATE TABLE contact_replies (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    message_id uuid NOT NULL REFERENCES contact_messages ON DELETE CASCADE,
    author_id uuid NOT NULL REFERENCES users,
    content text NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON contact_replies (message_id);

  CREATE TABLE faq_entries (
    id text PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    question text NOT NULL,
    answer text NOT NULL,
    category text NOT NULL,
    tags text[] NOT NULL,
    is_removed boolean NOT NULL
  );
`;

// PL/pgSQL keeps its plan. Planning the view anew took most of the time that each request spends loading its viewer.
const standings = `
  CREATE FUNCTION standings_by_event(person uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
  BEGIN
    RETURN (SELECT json_object_agg(event_id, standings) FROM (
      SELECT event_id, json_agg(json_build_object('kind', kind, 'areas', areas)) AS standings
      FROM event_standing WHERE user_id = person GROUP BY event_id
    ) by_event);
  END $$;
`;

export class Administration1798545600000 extends ForwardMigration {
  protected readonly statements = [journal, users, permissions, events, support, standings];
}
