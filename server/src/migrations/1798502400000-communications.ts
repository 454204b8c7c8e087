import { ForwardMigration } from './forward-migration.js';

const channels = `
  ALTER TABLE mails
    DROP CONSTRAINT mails_status_check,
    ADD CHECK (status IN ('QUEUED', 'SENT', 'REJECTED', 'FAILED')),
    ADD is_bulk boolean NOT NULL DEFAULT false,
    ADD attempts integer NOT NULL DEFAULT 0,
    ADD tried_at timestamptz,
    ADD reply_code text;
  CREATE INDEX ON mails (tried_at) WHERE is_bulk;

  ALTER TABLE users ADD sms_consent_at timestamptz;
  CREATE TABLE sms_messages (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    event_id uuid REFERENCES events,
    phone text NOT NULL,
    text text,
    segments integer NOT NULL,
    status text NOT NULL CHECK (status IN ('QUEUED', 'SENT', 'FAILED')),
    failure text,
    attempts integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL,
    sent_at timestamptz
  );
  CREATE INDEX ON sms_messages (user_id);
  CREATE INDEX ON sms_messages (event_id, created_at);
`;

const settings = `
  CREATE TABLE communication_settings (
    id text PRIMARY KEY CHECK (id = coalesce(event_id::text, 'platform')),
    event_id uuid REFERENCES events,
    choices jsonb NOT NULL
  );
  -- A template that was written to be sent by hand must not start leaving by itself.
  INSERT INTO communication_settings
    SELECT DISTINCT event_id::text, event_id, '{"welcomeMessages": false}'::jsonb FROM message_templates
    WHERE type = 'WELCOME' AND send_before_days IS NULL AND deleted_at IS NULL;
`;

const messages = `
  CREATE TABLE campaigns (
    id uuid PRIMARY KEY,
    event_id uuid REFERENCES events,
    name text NOT NULL,
    is_paused boolean NOT NULL DEFAULT false,
    UNIQUE (event_id, id)
  );

  ALTER TABLE communications
    DROP CONSTRAINT communications_recipient_type_check,
    ADD CHECK (recipient_type IN ('ALL_USERS', 'PARTICIPANTS', 'ORGANIZERS', 'CHOSEN', 'SEGMENT')),
    DROP CONSTRAINT audience_fits_event,
    ADD CONSTRAINT audience_fits_event
      CHECK (recipient_type = 'CHOSEN' OR (recipient_type = 'ALL_USERS') = (event_id IS NULL)),
    ADD version integer NOT NULL DEFAULT 1,
    ADD status text NOT NULL DEFAULT 'SENT'
      CHECK (status IN ('DRAFT', 'SENDING', 'SCHEDULED', 'SENT', 'CANCELLED', 'SKIPPED')),
    ADD kind text NOT NULL DEFAULT 'MANUAL' CHECK (kind IN ('MANUAL', 'REMINDER', 'WELCOME', 'ALERT')),
    ADD format text NOT NULL DEFAULT 'TEXT' CHECK (format IN ('TEXT', 'MARKDOWN')),
    ADD sms_text text,
    ADD user_ids uuid[] NOT NULL DEFAULT '{}',
    ADD segment jsonb CHECK ((segment IS NOT NULL) = (recipient_type = 'SEGMENT')),
    ADD includes_team boolean NOT NULL DEFAULT false,
    ADD scheduled_at timestamptz,
    ADD days_before integer,
    ADD local_time text,
    ADD due_at timestamptz,
    ADD sent_at timestamptz,
    ADD skip_reason text,
    ADD campaign_id uuid REFERENCES campaigns,
    ADD FOREIGN KEY (event_id, campaign_id) REFERENCES campaigns (event_id, id),
    ADD sender_name text,
    ADD signature text;
  UPDATE communications SET sent_at = created_at;
  CREATE INDEX ON communications (due_at) WHERE status IN ('SENDING', 'SCHEDULED');
  CREATE INDEX ON communications (campaign_id) WHERE campaign_id IS NOT NULL;

  ALTER TABLE communication_recipients
    ADD id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
    ADD sent_at timestamptz,
    ADD variables jsonb NOT NULL DEFAULT '{}',
    ADD mail_skip text,
    ADD sms_id uuid REFERENCES sms_messages ON DELETE SET NULL,
    ADD sms_skip text;
  UPDATE communication_recipients SET sent_at = (SELECT created_at FROM communications WHERE id = communication_id);
  ALTER TABLE communication_recipients ALTER sent_at SET NOT NULL;
  CREATE INDEX ON communication_recipients (sms_id) WHERE sms_id IS NOT NULL;
`;

const DEFAULT_TEMPLATES: [type: string, days: number | null, title: string, ...paragraphs: string[]][] = [
  [
    'INVITATION',
    60,
    'Un rôle vous attend dans {{événement}}',
    'Nous préparons **{{événement}}**, et nous aimerions vous y voir.',
    '- **Quand~:** {{date}}\n- **Où~:** {{lieu}}',
    'L’univers, les tarifs et l’inscription sont sur la page du jeu~: {{lien événement}}',
  ],
  [
    'WELCOME',
    null,
    'Bienvenue dans {{événement}}',
    'Vous serez des nôtres pour **{{événement}}**, et nous nous en réjouissons.',
    'Votre fiche de personnage vous sera annoncée par e-mail. Gardez-la pour vous~: ses secrets font le jeu des autres.',
    'D’ici là, une question sur le costume, le trajet ou les règles~? Répondez à ce message.',
  ],
  [
    'PRACTICAL',
    14,
    'Informations pratiques pour {{événement}}',
    'Voici de quoi préparer votre venue.',
    '- **Rendez-vous~:** {{date}}\n- **Lieu~:** {{lieu}}\n- **À apporter~:** votre costume, votre billet, une gourde et de bonnes chaussures',
    'Si vous avez une allergie ou un besoin particulier, dites-le-nous dès maintenant.',
  ],
  [
    'REMINDER',
    3,
    '{{événement}} approche',
    'Nous vous attendons le **{{date}}**.',
    'C’est le moment d’essayer votre costume et de relire votre fiche~: {{lien fiche}}',
    'En cas d’empêchement, annulez votre inscription au plus vite, pour que votre place profite à quelqu’un.',
  ],
  [
    'THANKS',
    -3,
    'Merci d’avoir joué {{événement}}',
    'Merci d’avoir fait vivre **{{événement}}**. Nous avions écrit des personnages, vous leur avez donné une voix.',
    'Votre avis nous aidera pour le prochain jeu. Notez celui-ci sur sa page~: {{lien événement}}',
  ],
];

const literal = (text: string): string => `'${text.replaceAll('~', '\u00a0')}'`;

const templates = `
  CREATE TABLE platform_templates (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position integer GENERATED ALWAYS AS IDENTITY,
    version integer NOT NULL DEFAULT 1,
    type text NOT NULL CHECK (type IN ('INVITATION', 'WELCOME', 'PRACTICAL', 'REMINDER', 'THANKS', 'OTHER')),
    send_before_days integer,
    title text NOT NULL,
    content text NOT NULL
  );
  INSERT INTO platform_templates (type, send_before_days, title, content) VALUES ${DEFAULT_TEMPLATES.map(
    ([type, days, title, ...paragraphs]) =>
      `('${type}', ${days ?? 'NULL'}, ${literal(title)}, ${literal(['Bonjour {{prénom}},', ...paragraphs].join('\n\n'))})`,
  ).join(', ')};
`;

export class Communications1798502400000 extends ForwardMigration {
  protected readonly statements = [channels, settings, messages, templates];
}
