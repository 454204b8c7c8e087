import { FULL_RIGHTS, INSIDERS, NARROWED, OWNERS, SELF, SIGNED_IN, WHOLE_TEAM } from './world.js';

const STORY_READERS = ['gameMaster', 'storyOrganizer', ...FULL_RIGHTS];
const CONTACT_READERS = ['participantsOrganizer', ...FULL_RIGHTS];
const MESSAGE_READERS = ['gameMaster', 'messagesOrganizer', ...FULL_RIGHTS];
const SHEET_READERS = [...SELF, ...STORY_READERS];
const HEALTH_READERS = ['healthOrganizer', ...FULL_RIGHTS];
const MONEY_READERS = ['moneyOrganizer', ...FULL_RIGHTS];
const EDITORS = [...NARROWED, ...FULL_RIGHTS];
const ADMINS = ['admin', 'superadmin'];
/** The other player, their contact, and those who play in or run their event. */
const FELLOWS = ['otherPlayer', 'invitee', 'player', ...WHOLE_TEAM];
const REGISTRANTS = [...SELF, 'otherPlayer', 'waitingPlayer'];
const NOBODY = [];

/**
 * Who reads what. A key is `table.column`, then which row when that matters; each gets its own marker.
 * The test checks both ways: those listed do see it, and nobody else does.
 */
export const READERS = {
  'users.email of player': [...SELF, ...CONTACT_READERS],
  'users.email of stranger': ['stranger'],
  'users.email of invitee': ['invitee'],

  'users.email of owner': ['owner', 'admin', 'superadmin', 'organizer', 'participantsOrganizer'],
  'users.contact_email of an unclaimed record': CONTACT_READERS,
  'users.password_hash': NOBODY,
  'users.first_name of player': [...SELF, ...WHOLE_TEAM],
  'users.last_name of player': [...SELF, ...WHOLE_TEAM],

  'profiles.username': FELLOWS,
  'profiles.pronouns': FELLOWS,
  'profiles.bio': FELLOWS,
  'profiles.bio of a private profile': ['waitingPlayer', ...ADMINS],
  'profiles.phone': ['otherPlayer', ...CONTACT_READERS],
  'profiles.address': ['otherPlayer', ...CONTACT_READERS],
  'profiles.emergency_contact_name': ['otherPlayer', ...CONTACT_READERS],
  'profiles.emergency_contact_phone': ['otherPlayer', ...CONTACT_READERS],
  'profiles.larp_experience': ['otherPlayer', ...CONTACT_READERS],
  'profiles.dietary_restrictions': ['otherPlayer', ...HEALTH_READERS],
  'profiles.special_needs': ['otherPlayer', ...HEALTH_READERS],
  'profiles.special_needs without consent': ['waitingPlayer'],
  'profiles.special_needs after cancelling': ['formerPlayer', ...ADMINS],

  'sessions.device': ['player'],
  'api_tokens.name': ['player'],
  'one_time_links.payload of a change of address': ['player'],
  'notifications.title': ['player'],
  'notifications.text': ['player'],
  'notifications.path': ['player'],
  'ratings.review': ['player', ...WHOLE_TEAM],
  'role_requests.justification': ['otherPlayer', ...ADMINS],
  'role_requests.review_notes': ['waitingPlayer'],
  'team_members.notes': OWNERS,
  'tiers.access_code': CONTACT_READERS,
  'tiers.name in a private event': INSIDERS,
  'tiers.description in a private event': INSIDERS,
  'lotteries.seed in a private event': INSIDERS,
  'invitations.notes': OWNERS,
  'invitations.email of a future member': OWNERS,
  'invitations.email of a guest': CONTACT_READERS,
  'conversation_messages.content between contacts': ['otherPlayer', 'invitee'],
  'conversation_messages.content to a team': ['player', 'messagesOrganizer', 'organizer', 'owner'],

  'users.first_name of a child': ['stranger'],
  'answers.values': ['otherPlayer', ...CONTACT_READERS],
  'answers.wording': ['otherPlayer', ...CONTACT_READERS],
  'answers.values, sensitive': ['otherPlayer', ...HEALTH_READERS],
  'ledger_lines.label': ['otherPlayer', ...MONEY_READERS],
  'guardian_consents.email': ['otherPlayer', ...CONTACT_READERS],
  'guardian_consents.name': ['otherPlayer', ...CONTACT_READERS],
  'guardian_consents.phone': ['otherPlayer', ...CONTACT_READERS],
  'guardian_consents.link_hash': NOBODY,
  'team_columns.name': CONTACT_READERS,
  'team_columns.name of a requirement': [...REGISTRANTS, ...WHOLE_TEAM],
  'team_values.text': CONTACT_READERS,
  'registration_notes.text': CONTACT_READERS,
  'import_files.name': ['owner'],
  'import_records.identity_hash': NOBODY,
  'import_records.external_id': NOBODY,
  'options.name in a private event': INSIDERS,
  'options.description in a private event': INSIDERS,
  'questions.label in a private event': INSIDERS,
  'questions.help in a private event': INSIDERS,
  'questions.low_label in a private event': INSIDERS,
  'questions.high_label in a private event': INSIDERS,
  'questions.choices in a private event': INSIDERS,
  'questions.condition_values in a private event': INSIDERS,

  'events.content_warnings of a private event': INSIDERS,
  'events.title of a private event': ['candidate', ...INSIDERS],
  'events.theme of a private event': INSIDERS,
  'events.special_requirements of a private event': INSIDERS,
  'events.equipment_provided of a private event': INSIDERS,
  'events.cancellation_policy of a private event': INSIDERS,
  'events.cancellation_message of a private event': INSIDERS,
  'events.title of a deleted event': ['owner'],
  'events.description of a deleted event': NOBODY,
  'characters.name in a deleted event': NOBODY,
  'events.tags of a private event': INSIDERS,
  'events.description of a private event': INSIDERS,
  'events.location of a private event': INSIDERS,
  'events.title of a restricted event': SIGNED_IN,
  'characters.name in a private event': INSIDERS,

  'characters.name, hidden': STORY_READERS,
  'characters.description, hidden': STORY_READERS,
  'characters.background': STORY_READERS,
  'characters.secrets': STORY_READERS,
  'intrigues.title': STORY_READERS,
  'intrigues.description': STORY_READERS,
  'intrigues.resolution': STORY_READERS,
  'intrigue_parts.text': STORY_READERS,
  'characters.name of a secret member': STORY_READERS,
  'factions.name, hidden': STORY_READERS,
  'factions.description, hidden': STORY_READERS,
  'factions.members_text': STORY_READERS,
  'relationships.description': STORY_READERS,
  'relationships.text_a': STORY_READERS,
  'relationships.text_b': STORY_READERS,

  'sheets.name': SHEET_READERS,
  'sheets.description': SHEET_READERS,
  'sheets.background': SHEET_READERS,
  'sheets.secrets': SHEET_READERS,
  'sheets.intrigue_texts': SHEET_READERS,
  'sheets.factions': SHEET_READERS,
  'sheets.relationships': SHEET_READERS,
  'sheets.secrets of the other player': ['otherPlayer', ...STORY_READERS],
  'sheets.secrets of a role taken back': NOBODY,

  'communications.subject': ['player', 'otherPlayer', ...MESSAGE_READERS],
  'communications.content': ['player', 'otherPlayer', ...MESSAGE_READERS],

  'mails.to_name': NOBODY,
  'mails.to_address': NOBODY,
  'mails.subject': NOBODY,
  'mails.body': NOBODY,
  'mails.last_error': NOBODY,
  'api_tokens.hash': NOBODY,
  'second_factors.sealed_secret': NOBODY,
  'second_factors.recovery_hashes': NOBODY,
  'contact_messages.first_name': NOBODY,
  'contact_messages.last_name': NOBODY,
  'contact_messages.email': NOBODY,
  'contact_messages.subject': NOBODY,
  'contact_messages.message': NOBODY,
  'one_time_links.hash': NOBODY,
  'one_time_links.payload': NOBODY,
  'refresh_tokens.hash': NOBODY,
  'rate_limits.key': NOBODY,
  'audit_entries.details': NOBODY,
  'audit_entries.details of an edit': EDITORS,
};

/** Who gets a marker by mail. */
export const MAILED_TO = {
  'communications.subject': ['player', 'otherPlayer'],
  'communications.content': ['player', 'otherPlayer'],
};

/** What the participants' spreadsheets hold, for those who read it through the API. */
export const IN_SPREADSHEETS = [
  'users.email of player',
  'users.contact_email of an unclaimed record',
  'profiles.phone',
  'profiles.address',
  'profiles.emergency_contact_phone',
  'profiles.dietary_restrictions',
  'profiles.special_needs',
  'answers.values',
  'answers.values, sensitive',
  'guardian_consents.name',
  'team_values.text',
  'registration_notes.text',
];

/** What a data export holds beyond what its owner reads through the API. */
export const EXPORTED_TO = {
  'events.description of a deleted event': ['owner'],
  'mails.to_address': ['player'],
  'mails.subject': ['player'],
  'contact_messages.first_name': ['player'],
  'contact_messages.last_name': ['player'],
  'contact_messages.email': ['player'],
  'contact_messages.subject': ['player'],
  'contact_messages.message': ['player'],
};

/** Text columns that hold codes, or a copy of what is listed above. */
export const NOT_SECRET = [
  'audit_entries.action',
  'communications.recipient_type',
  'events.difficulty',
  'events.registration_mode',
  'events.search_text',
  'events.status',
  'events.time_zone',
  'events.visibility',
  'files.content_type',
  'import_records.status',
  'invitations.areas',
  'invitations.role',
  'ledger_lines.kind',
  'ledger_lines.method',
  'mails.status',
  'migrations.name',
  'one_time_links.purpose',
  'permissions.description',
  'permissions.key',
  'profiles.experience_level',
  'profiles.profile_visibility',
  'questions.kind',
  'questions.tier_ids',
  'questions.topic',
  'registrations.pending_reason',
  'registrations.status',
  'relationships.type',
  'role_grants.role',
  'role_permissions.permission',
  'role_permissions.role',
  'role_requests.role',
  'role_requests.status',
  'settings.key',
  'settings.value',
  'team_members.areas',
  'team_members.role',
  'users.muted_mail_topics',
  'users.status',
];

/** Guarded fields that hold no text, so no marker: who gets a value from them at all. */
export const FIELD_READERS = {
  'Registration.priceCents': [...REGISTRANTS, ...MONEY_READERS],
  'Registration.balance': [...REGISTRANTS, ...MONEY_READERS],
  'Registration.options': ['otherPlayer', ...CONTACT_READERS],
  'ChosenOption.priceCents': ['otherPlayer', ...FULL_RIGHTS],
  'LedgerLine.author': MONEY_READERS,
  'Registration.checkedInBy': WHOLE_TEAM,
  'Registration.ticketUrl': [...SELF, 'otherPlayer', ...WHOLE_TEAM],
  'Question.answerCount': CONTACT_READERS,
  'Event.candidateCount': WHOLE_TEAM,
  'Registration.characters': STORY_READERS,
  'Character.assignments': STORY_READERS,
  'Character.intrigues': STORY_READERS,
  'Character.version': STORY_READERS,
  'Faction.version': STORY_READERS,
  'Event.relationships': STORY_READERS,
  'Event.relationshipMatrix': STORY_READERS,
  'Event.registrations': WHOLE_TEAM,
  'Event.registration': WHOLE_TEAM,
  'Event.team': WHOLE_TEAM,
  'Event.recommendations': EDITORS,
  'Event.registrationsByStatus': EDITORS,
  'Event.registrationsByDay': EDITORS,
  'Event.ratingsByScore': EDITORS,
  'Event.averageRating': WHOLE_TEAM,
  'User.birthDate': ['otherPlayer', ...CONTACT_READERS],
  'User.photoConsentAt': ['otherPlayer', ...CONTACT_READERS],
  'User.healthConsentAt': ['otherPlayer', ...HEALTH_READERS],
  'UltimateAIContent.enrichmentScore': STORY_READERS,
};

export function marker(secret: string) {
  const index = Object.keys(READERS).indexOf(secret);
  if (index < 0) throw new Error(`Unknown secret: ${secret}`);
  return `marker${index}x`;
}
