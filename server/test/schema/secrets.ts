import { FULL_RIGHTS, INSIDERS, SIGNED_IN, WHOLE_TEAM } from './world.js';

const STORY_READERS = ['gameMaster', 'storyOrganizer', ...FULL_RIGHTS];
const CONTACT_READERS = ['participantsOrganizer', ...FULL_RIGHTS];
const MESSAGE_READERS = ['gameMaster', 'messagesOrganizer', ...FULL_RIGHTS];
const SHEET_READERS = ['player', ...STORY_READERS];
const NOBODY = [];

/**
 * Who reads what. A key is `table.column`, then which row when that matters; each gets its own marker.
 * The test checks both ways: those listed do see it, and nobody else does.
 */
export const READERS = {
  'users.email of player': ['player', ...CONTACT_READERS],
  'users.email of stranger': ['stranger'],
  'users.email of invitee': ['invitee'],
  'users.email of owner': ['owner', 'admin', 'superadmin', 'organizer', 'participantsOrganizer'],
  'users.contact_email of an unclaimed record': CONTACT_READERS,
  'users.password_hash': NOBODY,
  'users.first_name of player': ['player', ...WHOLE_TEAM],
  'users.last_name of player': ['player', ...WHOLE_TEAM],

  'events.title of a private event': INSIDERS,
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

  'sheets.name': SHEET_READERS,
  'sheets.description': SHEET_READERS,
  'sheets.background': SHEET_READERS,
  'sheets.secrets': SHEET_READERS,
  'sheets.intrigue_texts': SHEET_READERS,
  'sheets.secrets of the other player': ['otherPlayer', ...STORY_READERS],
  'sheets.secrets of a role taken back': NOBODY,

  'communications.subject': MESSAGE_READERS,
  'communications.content': MESSAGE_READERS,

  'mails.to_name': NOBODY,
  'mails.to_address': NOBODY,
  'mails.subject': NOBODY,
  'mails.body': NOBODY,
  'mails.last_error': NOBODY,
  'one_time_links.hash': NOBODY,
  'one_time_links.payload': NOBODY,
  'refresh_tokens.hash': NOBODY,
  'rate_limits.key': NOBODY,
  'audit_entries.details': NOBODY,
};

/** Besides its readers above, who gets a marker by mail. */
export const MAILED_TO = {
  'communications.subject': ['player', 'otherPlayer'],
  'communications.content': ['player', 'otherPlayer'],
  'events.title of a private event': ['formerPlayer'],
  'events.location of a private event': ['formerPlayer'],
};

/** Text columns that hold codes, or a copy of what is listed above. */
export const NOT_SECRET = [
  'audit_entries.action',
  'communications.recipient_type',
  'events.search_text',
  'events.status',
  'events.time_zone',
  'events.visibility',
  'mails.status',
  'migrations.name',
  'one_time_links.purpose',
  'permissions.description',
  'permissions.key',
  'registrations.pending_reason',
  'registrations.status',
  'role_grants.role',
  'role_permissions.permission',
  'role_permissions.role',
  'settings.key',
  'settings.value',
  'team_members.areas',
  'team_members.role',
  'users.status',
];

/** Guarded fields that hold no text, so no marker: who gets a value from them at all. */
export const FIELD_READERS = {
  'Registration.priceCents': ['player', 'otherPlayer', 'waitingPlayer', 'moneyOrganizer', ...FULL_RIGHTS],
  'Registration.characters': STORY_READERS,
  'Character.assignments': STORY_READERS,
  'Character.intrigues': STORY_READERS,
  'Character.version': STORY_READERS,
  'Event.registrations': WHOLE_TEAM,
  'UltimateAIContent.enrichmentScore': STORY_READERS,
};

export function marker(secret: string) {
  const index = Object.keys(READERS).indexOf(secret);
  if (index < 0) throw new Error(`Unknown secret: ${secret}`);
  return `marker${index}x`;
}
