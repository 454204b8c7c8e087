import { randomUUID } from 'node:crypto';
import { marker } from './secrets.js';
import { schema } from './walk.js';

export const PHONES = { player: '33600000001', otherPlayer: '33600000002' };

const DORMITORY = '{{colonne Dortoir}}';

/** Each variable that draws on an area, and its value for one person. */
export const VARIABLES = [
  { token: '{{personnage}}', needs: 'STORY', of: 'player', value: marker('sheets.name') },
  { token: '{{montant dû}}', needs: 'MONEY', of: 'otherPlayer', value: '€' },
  { token: DORMITORY, needs: 'PARTICIPANTS', of: 'otherPlayer', value: marker('team_values.text') },
];

const send = async (author, input, operation = 'sendCommunication') =>
  (await author.call(operation, { input: { subject: 'Objet', content: 'Texte', ...input } }, 'id')).id;

/** Its values, sender and signature are changed once it has left, so that each copy has markers of its own. */
async function sendToPlayers(app, people, { eventId, registrationId, otherRegistrationId }) {
  const { owner, player, otherPlayer } = people;
  const configure = (input) => owner.call('updateCommunicationSettings', { eventId, input });
  for (const [name, phone] of Object.entries(PHONES)) {
    await people[name].call('updateProfile', { input: { phone: `+${phone}` } });
    await people[name].call('setSmsConsent', { isGiven: true });
  }
  const column = { eventId, name: 'Dortoir', isRequirement: false };
  const { teamColumns } = await owner.call('createTeamColumn', column, 'teamColumns { id }');
  const lodge = (ids, secret) =>
    owner.call('setTeamValues', { columnId: teamColumns.at(-1).id, ids, text: marker(secret) });
  await lodge([registrationId], 'communication_recipients.variables of player');
  await lodge([otherRegistrationId], 'communication_recipients.variables of the other player');
  await configure({
    smsNotifications: true,
    senderName: marker('communications.sender_name'),
    signature: marker('communications.signature'),
  });
  const id = await send(owner, {
    eventId,
    recipientType: 'PARTICIPANTS',
    subject: marker('communications.subject'),
    content: `${marker('communications.content')} ${DORMITORY}`,
    smsText: `${marker('communications.sms_text')} ${DORMITORY}`,
  });
  await configure({ senderName: null, signature: null });
  await lodge([registrationId, otherRegistrationId], 'team_values.text');
  await app.sql('UPDATE profiles SET phone = $2 WHERE user_id = $1', [
    otherPlayer.id,
    marker('profiles.phone'),
  ]);

  // The delivery record must not quote a failed mail or SMS.
  const smsId = randomUUID();
  await app.insert('sms_messages', {
    id: smsId,
    user_id: player.id,
    phone: marker('sms_messages.phone'),
    text: marker('sms_messages.text'),
    segments: 1,
    status: 'FAILED',
    failure: 'REFUSED',
    created_at: app.now,
  });
  await app.sql(
    `UPDATE communication_recipients SET sms_id = $3, mail_id = (SELECT id FROM mails WHERE status = 'REJECTED')
     WHERE communication_id = $1 AND user_id = $2`,
    [id, player.id, smsId],
  );
  return id;
}

/** A sent message for each kind of data that a segment may draw on. */
async function sendToSegments({ owner }, { eventId, registrationId }) {
  // Only the other player is left in debt.
  await owner.call('addLedgerLine', {
    registrationId,
    input: { kind: 'PAYMENT', amountCents: 100, method: 'CASH' },
  });
  await owner.call('createFaction', { eventId, input: { name: 'La Halle', isPublic: true } });
  const { factions, requirements } = await owner.call(
    'segmentOptions',
    { eventId },
    'factions { id } requirements { id }',
  );
  const segments = {
    ANY: { segment: { flags: ['NOT_CHECKED_IN'] } },
    DEBT: { segment: { flags: ['AMOUNT_DUE'] }, needs: 'MONEY' },
    UNREAD: { segment: { flags: ['SHEET_UNREAD'] }, needs: 'STORY' },
    FACTION: { segment: { factionIds: factions.map(({ id }) => id) }, needs: 'STORY' },
    REQUIREMENT: { segment: { requirementIds: [requirements[0].id] }, needs: 'PARTICIPANTS' },
  };
  for (const [name, one] of Object.entries(segments)) {
    const subject = name === 'DEBT' ? marker('communications.subject to those in debt') : 'Objet';
    one.sentId = await send(owner, { eventId, recipientType: 'SEGMENT', segment: one.segment, subject });
  }
  return segments;
}

async function plantInUnsent(app, { owner, otherPlayer, waitingPlayer }, { eventId }) {
  const campaign = await owner.call(
    'createCampaign',
    { eventId, name: marker('campaigns.name'), description: marker('campaigns.description') },
    'id',
  );
  await send(owner, {
    eventId,
    recipientType: 'CHOSEN',
    userIds: [otherPlayer.id, waitingPlayer.id],
    subject: marker('communications.subject of a scheduled message'),
    schedule: { daysBefore: 7, time: '09:00' },
    campaignId: campaign.id,
  });
  const subject = marker('communications.subject of a draft');
  const id = await send(owner, { eventId, recipientType: 'PARTICIPANTS', subject }, 'saveCommunicationDraft');
  await app.sql('UPDATE communications SET skip_reason = $2 WHERE id = $1', [
    id,
    marker('communications.skip_reason'),
  ]);
  const input = { signature: marker('communication_settings.choices') };
  await owner.call('updateCommunicationSettings', { eventId, input });
  return id;
}

async function plantInPlatform({ admin, stranger }) {
  const subject = marker('communications.subject from the platform');
  const sentId = await send(admin, { recipientType: 'CHOSEN', userIds: [stranger.id], subject });
  const draft = {
    recipientType: 'ALL_USERS',
    subject: marker('communications.subject of a draft of the platform'),
  };
  const draftId = await send(admin, draft, 'saveCommunicationDraft');
  await admin.call('createCampaign', { name: marker('campaigns.name on the platform') });
  const [title, content] = ['title', 'content'].map((column) => marker(`platform_templates.${column}`));
  await admin.call('createPlatformTemplate', { input: { type: 'OTHER', title, content } });
  const replyTo = `${marker('communication_settings.choices, the platform’s reply address')}@example.org`;
  await admin.call('updateCommunicationSettings', { input: { replyTo } });
  return { sentId, draftId };
}

/** Returns the arguments that lead to what it planted, and the segments that were written to. */
export async function plantInMessages(app, people, world) {
  const platform = await plantInPlatform(people);
  const sentId = await sendToPlayers(app, people, world);
  const segments = await sendToSegments(people, world);
  const draftId = await plantInUnsent(app, people, world);
  const [other] = await app.sql('SELECT id FROM events WHERE owner_id = $1', [people.otherOwner.id]);

  const event = `eventId: "${world.eventId}"`;
  const desks = [event, 'eventId: null'];
  const statuses = schema
    .getType('CommunicationStatus')
    .getValues()
    .map(({ name }) => name);
  const texts = `subject: "{{nom}}", content: "{{lieu}} ${VARIABLES.map(({ token }) => token).join(' ')}"`;
  const entries = {
    'Query.communications': desks.map((desk) => `${desk}, statuses: [${statuses}]`),
    'Query.communication': [draftId, platform.draftId].map((id) => `id: "${id}"`),
    'Query.deliveries': [sentId, platform.sentId].map((id) => `communicationId: "${id}"`),
    'Query.communicationPreview': [
      `input: { ${event}, recipientType: PARTICIPANTS, ${texts} }, asUserId: "${people.player.id}"`,
      `input: { recipientType: ALL_USERS, ${texts} }`,
    ],
    'Query.addressBook': desks.map((desk) => `${desk}, limit: 100`),
    'Query.messageVariables': desks,
    'Query.segmentOptions': [event],
    'Query.campaigns': desks,
    'Query.communicationDesk': desks,
    'Query.communicationStats': desks,
    'Query.communicationSettings': desks,
    'Query.platformTemplates': [...desks, `eventId: "${other.id}"`],
  };
  return { entries, segments };
}
