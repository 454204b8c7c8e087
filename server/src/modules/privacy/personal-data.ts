/** One column that refers to a user. A test fails when the database has one that is not listed. */
export interface UserReference {
  table: string;
  column: string;
  /** The export's section and the SQL of its columns, or why these rows are not the person's to read. */
  exported: { section: string; columns: string } | { withheld: string };
  /** `delete` removes the rows. `kept` says why they stay, pointing at the anonymised user. */
  erased: 'delete' | { unlink: true } | { kept: string };
  /** Run first, with the user's id as $1, for what the rule above does not reach. */
  scrub?: string;
  /** Which rows are the person's, when the column alone does not say. */
  where?: string;
}

const nameOf = (column: string): string =>
  `(SELECT first_name || ' ' || last_name FROM users u WHERE u.id = t.${column})`;
/** Null once the event is no longer theirs to see. */
const EVENT = `(SELECT title FROM events e WHERE e.id = t.event_id AND deleted_at IS NULL AND (visibility <> 'PRIVATE' OR EXISTS (
  SELECT FROM event_standing WHERE event_id = e.id AND user_id = $1 AND kind <> 'FORMER_REGISTRANT'))) AS event`;

const OWN_ADDRESS = '(SELECT email FROM users WHERE id = $1)';

const ofRegistration = (table: string, columns: string): string =>
  `ARRAY(SELECT to_json(x) FROM (SELECT ${columns} FROM ${table} WHERE registration_id = t.id) x) AS ${table}`;
/** Not `import_records`: it holds no name, and keeps a later import from bringing the person back. */
const ABOUT_A_REGISTRANT = [
  ...['answers', 'guardian_consents', 'team_values', 'registration_notes'],
  ...['wishes', 'player_rules'],
];

/** Those that are still public, in order. */
const wished = (column: string): string =>
  `ARRAY(SELECT name FROM (SELECT id, name, is_public, deleted_at FROM characters UNION ALL SELECT id, name, is_public, deleted_at FROM factions) target
    WHERE target.id = ANY(${column}) AND is_public AND deleted_at IS NULL ORDER BY array_position(${column}, target.id))`;

function own(
  reference: `${string}.${string}`,
  section: string,
  columns: string,
  erased: UserReference['erased'] = 'delete',
  scrub?: string,
): UserReference {
  const [table = '', column = ''] = reference.split('.');
  return { table, column, exported: { section, columns }, erased, scrub };
}

function aboutOthers(table: string, column: string, withheld: string): UserReference {
  return { table, column, exported: { withheld }, erased: 'delete' };
}

const OTHERS_EVENTS = { kept: 'Other people played, or will play, this event.' };
const JOURNAL = { kept: 'The journal is append-only, and names people by id.' };
const THEIR_THREAD = { kept: 'The other person keeps their side of the conversation.' };

export const USER_REFERENCES: UserReference[] = [
  own('profiles.user_id', 'profil', 't.*'),
  own('files.owner_id', 'fichiers', "content_type, created_at, encode(bytes, 'base64') AS base64"),
  own(
    'users.guardian_id',
    'enfants',
    'first_name, last_name, (SELECT birth_date FROM profiles WHERE user_id = t.id)',
    { unlink: true },
  ),
  own('role_grants.user_id', 'roles', 'role, granted_at, ends_at'),
  own('role_requests.user_id', 'demandes_de_role', 'role, status, justification, review_notes, created_at'),
  own('calendar_feeds.user_id', 'agenda', 'TRUE AS is_enabled'),
  own('sessions.user_id', 'sessions', 'device, created_at, last_used_at'),
  own('user_activity.user_id', 'derniere_activite', 'last_active_at'),
  own('suspensions.user_id', 'suspension', 'reason'),
  aboutOthers('admin_notes', 'target_user_id', 'Its author chose who reads it.'),
  own(
    'admin_notes.author_id',
    'notes_administratives',
    'created_at',
    { kept: 'The other admins rely on it.' },
    "DELETE FROM admin_notes WHERE author_id = $1 AND visibility = 'AUTHOR_ONLY'",
  ),
  own('one_time_links.user_id', 'liens', 'purpose, expires_at'),
  own('second_factors.user_id', 'double_authentification', 'confirmed_at'),
  own('api_tokens.user_id', 'jetons', 'name, can_write, created_at, expires_at, last_used_at'),

  own(
    'contacts.requester_id',
    'contacts_demandes',
    `${nameOf('addressee_id')} AS name, created_at, accepted_at`,
  ),
  own(
    'contacts.addressee_id',
    'contacts_recus',
    `${nameOf('requester_id')} AS name, created_at, accepted_at`,
  ),
  own('blocks.blocker_id', 'personnes_bloquees', `${nameOf('blocked_id')} AS name`),
  aboutOthers('blocks', 'blocked_id', 'Who blocks someone is the blocker’s secret.'),

  own('notifications.user_id', 'notifications', 'title, text, created_at, is_read'),
  aboutOthers('notifications', 'named_user_id', 'It is in someone else’s inbox.'),
  {
    ...own('mails.user_id', 'emails', 'to_address, subject, status, created_at, sent_at'),
    // An invitation is mailed to an address, not to an account.
    where: `user_id = $1 OR user_id IS NULL AND to_address::citext = ${OWN_ADDRESS}`,
  },
  own('sms_messages.user_id', 'sms', 'phone, status, created_at, sent_at'),
  own(
    'communication_recipients.user_id',
    'annonces_recues',
    `read_at, variables, (SELECT json_build_object('subject', subject, 'content', content, 'created_at', created_at)
       FROM communications c WHERE c.id = t.communication_id) AS announcement`,
  ),
  own(
    'communications.sender_id',
    'annonces_envoyees',
    `${EVENT}, subject, content, created_at`,
    OTHERS_EVENTS,
  ),
  own(
    'conversations.user_id',
    'conversations',
    `id, ${EVENT}, ${nameOf('other_user_id')} AS correspondent`,
    THEIR_THREAD,
    // A team's replies are about the person who wrote to it.
    'DELETE FROM conversations WHERE user_id = $1 AND event_id IS NOT NULL',
  ),
  own(
    'conversations.other_user_id',
    'conversations',
    `id, ${nameOf('user_id')} AS correspondent`,
    THEIR_THREAD,
  ),
  own(
    'conversation_messages.author_id',
    'messages_ecrits',
    'conversation_id, content, created_at',
    THEIR_THREAD,
    "UPDATE conversation_messages SET content = 'Message supprimé' WHERE author_id = $1",
  ),
  own('conversation_reads.user_id', 'conversations_lues', 'conversation_id, read_count'),
  {
    ...own(
      'contact_messages.user_id',
      'messages_au_support',
      `first_name, last_name, email, subject, message, created_at,
       ARRAY(SELECT content FROM contact_replies WHERE message_id = t.id ORDER BY position) AS replies`,
    ),
    // The form also serves those who are signed out.
    where: `user_id = $1 OR email = ${OWN_ADDRESS}`,
  },
  own('contact_replies.author_id', 'reponses_du_support', 'created_at', THEIR_THREAD),

  own(
    'events.owner_id',
    'evenements_organises',
    'title, description, location, event_date, status',
    OTHERS_EVENTS,
  ),
  own('events.creator_id', 'evenements_crees', 'title, created_at', OTHERS_EVENTS),
  own('team_members.user_id', 'equipes', `${EVENT}, role, areas`),
  own('team_members.added_by', 'equipiers_ajoutes', `${EVENT}, joined_at`, { unlink: true }),
  {
    ...own('invitations.user_id', 'invitations_recues', `${EVENT}, role, sent_at`),
    where: `user_id = $1 OR email = ${OWN_ADDRESS}`,
  },
  own('invitations.inviter_id', 'invitations_envoyees', `${EVENT}, sent_at`, OTHERS_EVENTS),
  own(
    'registrations.user_id',
    'inscriptions',
    `${EVENT}, status, price_cents, is_member, donation_cents, lottery_rank, created_at, cancelled_at, ARRAY(
       SELECT DISTINCT ON (a.id) json_build_object('name', name, 'description', description,
         'background', background, 'secrets', secrets, 'intrigue_texts', intrigue_texts,
         'factions', factions, 'relationships', relationships, 'motivations', motivations, 'costume', costume,
         'content_tags', content_tags)
       FROM assignments a JOIN sheets ON assignment_id = a.id
       WHERE a.registration_id = t.id AND a.ended_at IS NULL AND number > withdrawn_number
       ORDER BY a.id, number DESC) AS sheets, checked_in_at,
     ${ofRegistration('answers', 'wording, "values", answered_at')},
     ${ofRegistration('wishes', `${wished('choice_ids')} AS choices, ${wished('refusal_ids')} AS refusals, genders, themes, friends, avoided, updated_at`)},
     ${ofRegistration('ledger_lines', 'kind, amount_cents, label, method, value_day, created_at')},
     ${ofRegistration('checkouts', 'provider, amount_cents, status, created_at')},
     ${ofRegistration('chosen_options', '(SELECT name FROM options WHERE id = option_id), quantity')},
     ${ofRegistration('guardian_consents', 'name, email, phone, given_at')}`,
    { kept: 'An event’s attendance and accounts must stay whole.' },
    `WITH ${ABOUT_A_REGISTRANT.map((table) => `${table}_gone AS (DELETE FROM ${table} WHERE registration_id IN (SELECT id FROM registrations WHERE user_id = $1))`).join(', ')} SELECT`,
  ),
  own('registrations.checked_in_by', 'arrivees_pointees', `${EVENT}, checked_in_at`, OTHERS_EVENTS),
  own('ledger_lines.author_id', 'ecritures_saisies', `${EVENT}, created_at`, OTHERS_EVENTS),
  own('registration_notes.author_id', 'notes_ecrites', `${EVENT}, created_at`, OTHERS_EVENTS),
  own('import_files.user_id', 'imports_en_cours', `${EVENT}, name, created_at`),
  own('characters.writer_id', 'personnages_a_ecrire', EVENT, { unlink: true }),
  own('text_revisions.author_id', 'textes_ecrits', `${EVENT}, saved_at`, OTHERS_EVENTS),
  own('game_log.author_id', 'journal_de_jeu', `${EVENT}, kind, created_at`, OTHERS_EVENTS),
  own('sheet_releases.created_by', 'publications_programmees', `${EVENT}, at`, OTHERS_EVENTS),
  own('sheets.published_by', 'fiches_publiees', `${EVENT}, published_at`, OTHERS_EVENTS),
  own(
    'generations.user_id',
    'demandes_a_ultimate_ai',
    `${EVENT}, label, provider, model, outcome, credits, input_tokens, output_tokens, created_at`,
    { kept: 'They count in the site’s use of its provider, and hold nothing about the person.' },
  ),
  own('cast_proposals.author_id', 'distributions_calculees', `${EVENT}, created_at`, OTHERS_EVENTS),
  own('proposals.author_id', 'propositions_demandees', `${EVENT}, task, created_at`, OTHERS_EVENTS),
  own(
    'ratings.user_id',
    'avis',
    `${EVENT}, score, review, rated_at`,
    { kept: 'The score counts in the event’s average; the review is erased.' },
    'UPDATE ratings SET review = NULL WHERE user_id = $1',
  ),

  own('audit_entries.actor_id', 'journal_de_mes_actions', 'action, created_at', JOURNAL),
  own(
    'audit_entries.user_id',
    'journal_me_concernant',
    "action, details -> 'topic' AS consent, created_at",
    JOURNAL,
  ),
];
