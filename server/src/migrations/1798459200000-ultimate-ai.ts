import { ForwardMigration } from './forward-migration.js';

const GENERATED_TABLES = [
  ...['universes', 'characters', 'factions', 'relationships', 'intrigues', 'story_entries', 'game_phases'],
  ...['message_templates', 'reminders'],
];

const origins = GENERATED_TABLES.map(
  (table) => `ALTER TABLE ${table} ADD is_generated boolean NOT NULL DEFAULT false;`,
).join('\n');

const PROVIDERS = `('BUILT_IN', 'ANTHROPIC', 'MISTRAL', 'OPENAI_COMPATIBLE')`;

const assistant = `
  CREATE TABLE ai_settings (
    id boolean PRIMARY KEY DEFAULT true CHECK (id),
    provider text NOT NULL DEFAULT 'BUILT_IN' CHECK (provider IN ${PROVIDERS}),
    model text,
    base_url text,
    sealed_key text,
    temperature double precision DEFAULT 0.7,
    max_tokens integer NOT NULL DEFAULT 2048,
    context_tokens integer NOT NULL DEFAULT 32000,
    timeout_seconds integer NOT NULL DEFAULT 120,
    daily_credits integer NOT NULL DEFAULT 1000,
    requests_per_minute integer NOT NULL DEFAULT 10,
    checked_at timestamptz,
    checked_digest text,
    checked_problem text
  );
  INSERT INTO ai_settings DEFAULT VALUES;

  CREATE TABLE prompt_overrides (
    key text PRIMARY KEY,
    text text,
    estimated_tokens integer,
    is_active boolean NOT NULL,
    version integer NOT NULL
  );

  CREATE TABLE generations (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    user_id uuid NOT NULL REFERENCES users,
    event_id uuid REFERENCES events,
    label text NOT NULL,
    provider text NOT NULL CHECK (provider IN ${PROVIDERS}),
    model text,
    outcome text NOT NULL CHECK (outcome IN ('RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED')),
    failure text CHECK ((failure IS NOT NULL) = (outcome = 'FAILED')),
    failure_message text,
    credits integer NOT NULL CHECK (credits >= 0 AND (credits = 0 OR outcome <> 'FAILED')),
    input_tokens integer,
    output_tokens integer,
    duration_ms integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON generations (user_id, created_at);
  CREATE INDEX ON generations (created_at);
  CREATE INDEX ON generations (event_id);
  CREATE INDEX ON generations (created_at) WHERE outcome = 'RUNNING';

  CREATE TABLE model_calls (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    generation_id uuid NOT NULL REFERENCES generations,
    event_id uuid REFERENCES events,
    label text NOT NULL,
    prompt text NOT NULL,
    reply text,
    failure text,
    input_tokens integer,
    output_tokens integer,
    duration_ms integer NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON model_calls (generation_id);
  CREATE INDEX ON model_calls (event_id);
  CREATE INDEX ON model_calls (created_at);

  INSERT INTO permissions VALUES ('ai.manage', 'Administrer Ultimate AI');
  INSERT INTO role_permissions VALUES ('ADMIN', 'ai.manage');
`;

const proposals = `
  CREATE TABLE proposals (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    event_id uuid NOT NULL REFERENCES events,
    author_id uuid NOT NULL REFERENCES users,
    task text NOT NULL,
    options jsonb NOT NULL,
    provider text NOT NULL CHECK (provider IN ${PROVIDERS}),
    model text,
    created_at timestamptz NOT NULL,
    UNIQUE (event_id, id)
  );

  CREATE TABLE proposal_items (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    event_id uuid NOT NULL,
    proposal_id uuid NOT NULL,
    kind text NOT NULL,
    key text NOT NULL,
    state text NOT NULL CHECK (state IN ('PENDING', 'ACCEPTED', 'REJECTED')),
    proposed jsonb NOT NULL,
    before jsonb,
    applied jsonb CHECK ((applied IS NOT NULL) = (state = 'ACCEPTED')),
    is_generated boolean NOT NULL,
    version integer NOT NULL,
    UNIQUE (proposal_id, kind, key),
    FOREIGN KEY (event_id, proposal_id) REFERENCES proposals (event_id, id)
  );
  CREATE INDEX ON proposal_items (event_id, state);

  CREATE TABLE proposal_runs (
    id uuid PRIMARY KEY,
    event_id uuid NOT NULL,
    proposal_id uuid NOT NULL,
    item_id uuid UNIQUE REFERENCES proposal_items,
    generation_id uuid NOT NULL REFERENCES generations,
    is_built_in boolean NOT NULL,
    seed integer NOT NULL,
    steps jsonb NOT NULL,
    baseline jsonb NOT NULL,
    done_count integer NOT NULL,
    paid_count integer NOT NULL CHECK (paid_count <= done_count),
    status text NOT NULL CHECK (status IN ('RUNNING', 'READY', 'FAILED', 'CANCELLED')),
    problem text,
    failed_tries integer NOT NULL,
    lease uuid,
    due_at timestamptz CHECK ((due_at IS NOT NULL) = (status = 'RUNNING')),
    FOREIGN KEY (event_id, proposal_id) REFERENCES proposals (event_id, id)
  );
  CREATE UNIQUE INDEX ON proposal_runs (proposal_id) WHERE item_id IS NULL;
  CREATE INDEX ON proposal_runs (proposal_id);
  CREATE INDEX ON proposal_runs (due_at) WHERE due_at IS NOT NULL;
`;

export class UltimateAI1798459200000 extends ForwardMigration {
  protected readonly statements = [origins, assistant, proposals];
}
