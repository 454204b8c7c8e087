import { gunzipSync } from 'node:zlib';
import { isIntrospectionType, isObjectType } from 'graphql';
import { startBrevoDouble } from '../harness/brevo-double.js';
import { PASSWORD } from '../harness/builders.js';
import { MODEL_KEY, startModelDouble } from '../harness/model-double.js';
import { textOfPdf } from '../harness/pdf.js';
import { getAs } from '../harness/story.js';
import { useApp } from '../harness/test-app.js';
import { crawl } from './crawl.js';
import { startProviders } from './payments-operation-table.js';
import { SUSPENDED_ADDRESS } from './plant-in-administration.js';
import { PHONES, VARIABLES } from './plant-in-messages.js';
import { plantSecrets } from './plant-secrets.js';
import { readDownloads } from './read-downloads.js';
import { readPrompts } from './read-prompts.js';
import {
  ACCOUNTING,
  ADMIN_SEARCHES,
  DOWNLOADS,
  EXPORTED_TO,
  FIELD_READERS,
  FILE_READERS,
  IN_ADMIN_FILES,
  IN_SECRET_PROMPTS,
  IN_SPREADSHEETS,
  MAILED_TO,
  marker,
  NEVER_TAKEN_OUT,
  NOT_SECRET,
  READERS,
  RECEIPTS,
  TEXTED_TO,
} from './secrets.js';
import { schema } from './walk.js';
import {
  ADMINS,
  buildPeople,
  CHEAP_HASH,
  EVERYONE,
  FULL_RIGHTS,
  INSIDERS,
  NARROWED,
  OWNERS,
  SIGNED_IN,
  STORY_WRITERS,
} from './world.js';

let brevo, providers;
const app = useApp(async () => {
  brevo = await startBrevoDouble();
  providers = await startProviders(app);
  return { ...brevo.environment, ...providers.environment };
});
let people, double, entries, segments, standIns, files, eventId, characterId, mails;
beforeAll(async () => {
  people = await buildPeople(app);
  double = await startModelDouble();
  ({ entries, segments, standIns, files, eventId, characterId } = await plantSecrets(
    app,
    people,
    double,
    providers.helloAsso,
  ));
  mails = await app.mails();
});
afterAll(() => Promise.all([double?.stop(), brevo?.stop(), providers?.stop()]));

const crawls = {};
const crawlAs = (name) => (crawls[name] ??= crawl(people[name], entries));
const formsOf = (secret) => standIns[secret] ?? [marker(secret)];
const secretsIn = (text) =>
  Object.keys(READERS).filter((secret) => formsOf(secret).some((form) => text.includes(form)));
const textsAt = async (paths) =>
  (await Promise.all(paths.map(async (path) => (await fetch(app.url + path)).text()))).join();
const granted = (table, name) => Object.keys(table).filter((key) => table[key].includes(name));
const takenOutBy = (name) => granted(READERS, name).filter((secret) => !NEVER_TAKEN_OUT.includes(secret));

test('each text column is either given a marker or declared not secret', async () => {
  const columns = await app.sql(`
    SELECT table_name || '.' || column_name AS name
    FROM information_schema.columns JOIN pg_tables ON tablename = table_name AND schemaname = table_schema
    WHERE table_schema = 'public' AND udt_name NOT IN ('uuid', 'int4', 'int8', 'float8', 'bool', 'timestamptz', 'date', 'bytea')`);
  const marked = Object.keys(READERS).map((secret) => /^[\w.]+/.exec(secret)[0]);
  expect(new Set([...marked, ...NOT_SECRET])).toEqual(new Set(columns.map(({ name }) => name)));
});

test('each marker is really in its column', async () => {
  for (const secret of Object.keys(READERS)) {
    const [, table, column] = /^(\w+)\.(\w+)/.exec(secret);
    const rows = await app.sql(`SELECT 1 FROM ${table} WHERE ${column}::text LIKE $1`, [
      `%${formsOf(secret)[0]}%`,
    ]);
    expect([secret, rows.length > 0]).toEqual([secret, true]);
  }
});

test('no provider’s key is in clear in any table, not even the journal', async () => {
  const holding = [];
  for (const { tablename } of await app.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
    const rows = JSON.stringify(await app.sql(`SELECT t::text FROM ${tablename} t`));
    const keys = [MODEL_KEY, marker('payment_accounts.sealed_credentials')];
    expect([tablename, keys.filter((key) => rows.includes(key))]).toEqual([tablename, []]);
    for (const secret of secretsIn(rows))
      if (/^(ai_settings|payment_accounts)\.sealed/.test(secret)) holding.push([tablename, secret]);
  }
  expect(holding.sort()).toEqual([
    ['ai_settings', 'ai_settings.sealed_key'],
    ['payment_accounts', 'payment_accounts.sealed_credentials'],
  ]);
});

test('the crawl reaches every type that a query can return', async () => {
  const reads = [];
  for (const name of ['owner', 'player', 'candidate', 'admin']) reads.push(...(await crawlAs(name)).reads);
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => isObjectType(type) && !isIntrospectionType(type),
  );
  const reached = new Set(reads.map(({ field }) => field.split('.')[0]));
  expect(
    types
      .map(({ name }) => name)
      .filter((name) => !reached.has(name))
      .sort(),
  ).toEqual([
    'AiTest',
    'CheckInOutcome',
    'CheckoutStart',
    'Mutation',
    'NewApiToken',
    'ProposalReview',
    'RecoveryCodes',
    'SecondFactorEnrollment',
    'Session',
  ]);
});

describe.each(EVERYONE)('%s', (name) => {
  test('reads exactly their secrets through the API', async () => {
    const { text, reads } = await crawlAs(name);
    // Lists also hold the other owner's own event.
    const fieldsRead = new Set(
      reads.filter(({ entry }) => /^(event\(|cast)/.test(entry)).map(({ field }) => field),
    );
    expect(secretsIn(text)).toEqual(granted(READERS, name));
    expect(text.includes('/files/')).toBe(READERS['profiles.bio'].includes(name));
    expect(Object.keys(FIELD_READERS).filter((field) => fieldsRead.has(field))).toEqual(
      granted(FIELD_READERS, name),
    );
  });

  test('finds by search only the events that are theirs to list', async () => {
    const search = 'query ($search: String) { events(filter: { search: $search }) { total } }';
    const { total } = await people[name].run(search, { search: 'marker' });
    expect(total).toBe(INSIDERS.includes(name) ? 2 : 0);
  });

  test('gets in their calendars only the events that are theirs to see', async () => {
    const { items } = await people[name].run('{ events(limit: 100) { items { calendarUrl } } }');
    const feed =
      name !== 'guest' && (await people[name].run('mutation { renewCalendarFeed { calendarFeedUrl } }'));
    const paths = [
      ...items.map(({ calendarUrl }) => calendarUrl),
      feed && new URL(feed.calendarFeedUrl).pathname,
    ];
    const found = secretsIn(await textsAt(paths.filter(Boolean)));
    expect(
      found.filter((secret) => !secret.startsWith('events.') || !READERS[secret].includes(name)),
    ).toEqual([]);
    expect(found.includes('events.location of a private event')).toBe(INSIDERS.includes(name));
  });

  test('opens exactly their story files', async () => {
    const opened = [];
    for (const file of Object.keys(FILE_READERS)) {
      const { status, headers, bytes } = await getAs(app, people[name], `/story-files/${files[file]}`);
      if (status !== 404) opened.push(file);
      const found = secretsIn(headers.get('content-disposition') + bytes.toString());
      expect(found.filter((secret) => !READERS[secret].includes(name))).toEqual([]);
    }
    expect(opened).toEqual(granted(FILE_READERS, name));
  });

  test('learns the address for payment notifications only as an owner', async () => {
    const { notificationUrl } = await people.owner.event(eventId, 'notificationUrl(provider: STRIPE)');
    const token = notificationUrl.split('/').at(-1);
    expect((await crawlAs(name)).text.includes(token)).toBe(OWNERS.includes(name));
  });

  test('opens exactly their receipts and accounting files', async () => {
    for (const [payer, { readers, holds }] of Object.entries(RECEIPTS)) {
      const [{ id }] = await app.sql(
        `SELECT line.id FROM ledger_lines line JOIN registrations ON registrations.id = registration_id
         WHERE user_id = $1 AND kind = 'PAYMENT' ORDER BY position DESC`,
        [people[payer].id],
      );
      const { status, bytes } = await getAs(app, people[name], `/downloads/receipts/${id}.pdf`);
      const found = secretsIn(status === 200 ? await textOfPdf(bytes) : bytes.toString());
      expect([payer, found]).toEqual([payer, readers.includes(name) ? holds : []]);
    }
    let text = '';
    for (const list of ['JOURNAL', 'BALANCES']) {
      const { data } = await people[name].tryCall(
        'accountingFile',
        { eventId, list, format: 'CSV' },
        'base64',
      );
      text += Buffer.from(data?.accountingFile.base64 ?? '', 'base64').toString();
    }
    expect(secretsIn(text)).toEqual(ACCOUNTING.readers.includes(name) ? ACCOUNTING.holds : []);
  });

  test('is mailed nothing of anyone else', () => {
    const received = mails.filter(({ to }) => to === people[name].email);
    const text = JSON.stringify(
      received.map(({ from, replyTo, subject, text, html }) => [from, replyTo, subject, text, html]),
    );
    const allowed = [...takenOutBy(name), ...granted(MAILED_TO, name)];
    expect(secretsIn(text).filter((secret) => !allowed.includes(secret))).toEqual([]);
    expect(secretsIn(text)).toEqual(expect.arrayContaining(granted(MAILED_TO, name)));
  });
});

test.each([...NARROWED, ...FULL_RIGHTS])(
  'the spreadsheets of %s hold what they read, and no more',
  async (name) => {
    let text = '';
    for (const { id: eventId } of await app.sql('SELECT id FROM events')) {
      for (const { name: list } of schema.getType('ParticipantsList').getValues()) {
        const { data } = await people[name].tryCall(
          'participantsFile',
          { eventId, list, format: 'CSV' },
          'name base64',
        );
        if (data)
          text += data.participantsFile.name + Buffer.from(data.participantsFile.base64, 'base64').toString();
      }
    }
    const allowed = takenOutBy(name);
    expect(secretsIn(text).filter((secret) => !allowed.includes(secret))).toEqual([]);
    expect(secretsIn(text)).toEqual(
      expect.arrayContaining(IN_SPREADSHEETS.filter((secret) => allowed.includes(secret))),
    );
  },
);

describe.each(ADMINS)('the %s', (name) => {
  const unreadable = Object.keys(READERS).filter((secret) => !READERS[secret].includes(name));

  test('finds by search nothing that they cannot read', async () => {
    const totals = Object.keys(ADMIN_SEARCHES).map(
      (list) => `${list}(filter: { search: $search }) { total }`,
    );
    const listsWith = async (secret) => {
      const { data } = await people[name].attempt(`query ($search: String) { ${totals} }`, {
        search: marker(secret),
      });
      return Object.keys(data).filter((list) => data[list].total > 0);
    };
    for (const [list, secret] of Object.entries(ADMIN_SEARCHES))
      expect(await listsWith(secret)).toContain(list);
    for (const secret of unreadable) expect([secret, await listsWith(secret)]).toEqual([secret, []]);
  });

  test.each(Object.entries(IN_ADMIN_FILES))('gets in %s what they read, and no more', async (file, holds) => {
    const { base64 } = await people[name].call(file, { format: 'CSV' }, 'base64');
    const found = secretsIn(Buffer.from(base64, 'base64').toString());
    expect(found.filter((secret) => unreadable.includes(secret))).toEqual([]);
    expect(found).toEqual(expect.arrayContaining(holds));
  });

  test('learns nothing from the envelope of any mail, not even of one about a conversation', async () => {
    const envelopes = await app.sql('SELECT to_address, subject, last_error FROM mails');
    expect(envelopes).toContainEqual(
      expect.objectContaining({ to_address: people.invitee.email, subject: 'Vous avez un nouveau message' }),
    );
    expect(secretsIn(JSON.stringify(envelopes)).filter((secret) => unreadable.includes(secret))).toEqual([]);
  });
});

test.each([
  ['suspensions.reason', SUSPENDED_ADDRESS],
  // The message is not quoted, since the address may be a third party's.
  ['contact_replies.content', `${marker('contact_messages.email')}@example.org`],
])('%s is mailed alone, to one address', (secret, address) => {
  const sent = mails.map(({ to, subject, text, html }) => [to, secretsIn(subject + text + html)]);
  expect(sent.filter(([to, found]) => to === address || found.includes(secret))).toEqual([
    [address, [secret]],
  ]);
});

test('nothing secret is served to crawlers', async () => {
  const pages = (await app.sql('SELECT id FROM events')).flatMap(({ id }) => [
    `/events/${id}`,
    `/events/${id}/calendar.ics`,
  ]);
  const text = await textsAt(['/', '/events', '/sitemap.xml', ...pages]);
  expect([secretsIn(text), text.includes('SUMMARY:Le jeu')]).toEqual([[], true]);
});

test('no mail carries any of the story, even to its own player', () => {
  expect(mails.filter(({ subject }) => subject.includes('fiche'))).toHaveLength(5);
  expect(mails.filter(({ subject }) => subject.startsWith('Un document vous est remis'))).toHaveLength(2);
  const mailed = secretsIn(JSON.stringify(mails.map(({ subject, text, html }) => [subject, text, html])));
  expect(
    mailed.filter((secret) =>
      /^(characters|intrigue|factions|relationships|sheets|story|documents|game|text|proposal|model)/.test(
        secret,
      ),
    ),
  ).toEqual([]);
});

test('the call for wishes goes to the player who gave none, and holds no secret', () => {
  const calls = mails.filter(({ subject }) => subject.startsWith('Quel personnage'));
  expect(calls.map(({ to, subject, text, html }) => [to, secretsIn(subject + text + html)])).toEqual([
    [people.otherPlayer.email, []],
  ]);
});

test('the wishes entered for a player name hidden characters and factions to the team alone', async () => {
  const [{ id }] = await app.sql('SELECT id FROM registrations WHERE event_id = $1 AND user_id = $2', [
    eventId,
    people.player.id,
  ]);
  const readBy = async (name) =>
    (await people[name].registration(id, 'wishes { choices { name } refusals { name } }')).wishes;
  expect(secretsIn(JSON.stringify(await readBy('storyOrganizer')))).toEqual([
    'characters.name, hidden',
    'characters.name of a secret member',
    'factions.name, hidden',
  ]);
  expect(await readBy('player')).toEqual({ choices: [{ name: 'Orme' }], refusals: [] });
});

test('each phone is texted its own values alone', () => {
  const texted = brevo.requests.map(({ recipient, content }) => [recipient, secretsIn(content)]);
  expect(texted.sort()).toEqual(
    Object.entries(PHONES).map(([name, phone]) => [phone, granted(TEXTED_TO, name)]),
  );
});

test('a team’s searches do not tell whose an address is', async () => {
  const found = async (search) => [
    (await people.messagesOrganizer.call('addressBook', { eventId, search }, 'total')).total,
    (await people.gameMaster.call('deliveries', { communicationId: segments.ANY.sentId, search }, 'total'))
      .total,
  ];
  expect(await found(marker('users.last_name of player'))).toEqual([1, 1]);
  expect(await found(marker('users.email of player'))).toEqual([0, 0]);
});

describe.each(['MESSAGES', 'STORY', 'MONEY', 'PARTICIPANTS'])('a sender narrowed to %s', (area) => {
  const narrowTo = (areas) =>
    app.sql('UPDATE team_members SET areas = $2 WHERE user_id = $1', [people.messagesOrganizer.id, areas]);
  beforeAll(() => narrowTo([...new Set(['MESSAGES', area])]));
  afterAll(() => narrowTo(['MESSAGES']));

  test('gets only its variables, in the list, the preview and the test mail', async () => {
    const sender = people.messagesOrganizer;
    const offered = await sender.call('messageVariables', { eventId }, 'token');
    for (const { token, needs, of, value } of VARIABLES) {
      const input = { eventId, recipientType: 'PARTICIPANTS', subject: 'Objet', content: token };
      const args = { input, asUserId: people[of].id };
      const { sample } = await sender.call('communicationPreview', args, 'sample { content }');
      await sender.tryCall('sendTestCommunication', args);
      const ways = [
        offered.some((variable) => variable.token === token),
        sample.content.includes(value),
        (await app.mails()).some(({ text }) => text.includes(value)),
      ];
      expect([token, ways]).toEqual([token, ways.map(() => needs === area)]);
    }
  });

  test('learns who is in a segment only from its data', async () => {
    const sender = people.messagesOrganizer;
    const options = JSON.stringify(
      await sender.call('segmentOptions', { eventId }, 'flags factions { id } requirements { id }'),
    );
    for (const [name, { segment, needs = area, sentId }] of Object.entries(segments)) {
      const input = { eventId, recipientType: 'SEGMENT', segment, subject: 'Objet', content: 'Texte' };
      const { viewerCan } = await sender.call(
        'communication',
        { id: sentId },
        'viewerCan { readDeliveries }',
      );
      const ways = [
        Object.values(segment)
          .flat()
          .some((condition) => options.includes(condition)),
        viewerCan.readDeliveries,
        !(await sender.tryCall('communicationPreview', { input })).errors,
        !(await sender.tryCall('deliveries', { communicationId: sentId })).errors,
      ];
      expect([name, ways]).toEqual([name, ways.map(() => needs === area)]);
    }
  });
});

test('a game master reads the delivery record of a segment on the story, not on money or files', async () => {
  const read = [];
  for (const [name, { sentId }] of Object.entries(segments))
    if (!(await people.gameMaster.tryCall('deliveries', { communicationId: sentId })).errors) read.push(name);
  expect(read).toEqual(['ANY', 'UNREAD', 'FACTION']);
});

const ownExports = {};
async function exportAs(name, operation, args = {}) {
  await app.sql('UPDATE users SET password_hash = $2 WHERE id = $1', [people[name].id, CHEAP_HASH]);
  return people[name].call(operation, { ...args, password: PASSWORD });
}
const ownExportOf = (name) => (ownExports[name] ??= exportAs(name, 'exportMyData'));

test.each(SIGNED_IN)('the data export of %s holds nothing of anyone else', async (name) => {
  const text = await ownExportOf(name);
  const allowed = [...takenOutBy(name), ...granted(EXPORTED_TO, name)];
  expect(secretsIn(text).filter((secret) => !allowed.includes(secret))).toEqual([]);
  expect(secretsIn(text)).toEqual(expect.arrayContaining(granted(EXPORTED_TO, name)));
});

test.each(['player', 'otherPlayer', 'admin'])(
  'an export made for %s holds what their own does, and they are told',
  async (name) => {
    const { id, email } = people[name];
    const text = await exportAs('superadmin', 'exportUserData', { id, reason: 'À sa demande' });
    expect(secretsIn(text)).toEqual(secretsIn(await ownExportOf(name)));
    const told = (await app.mails()).filter(({ subject }) => subject === 'Vos données ont été exportées');
    expect(told.map(({ to }) => to)).toEqual([email]);
  },
);

test('a backup holds the secrets but no key, and its address serves nobody else', async () => {
  const path = await exportAs('superadmin', 'requestBackup');
  for (const name of EVERYONE.filter((name) => name !== 'superadmin')) {
    const { status, bytes } = await getAs(app, people[name], path);
    expect([name, status, secretsIn(bytes.toString())]).toEqual([name, name === 'guest' ? 401 : 403, []]);
  }
  const text = gunzipSync((await getAs(app, people.superadmin, path)).bytes).toString();
  expect(secretsIn(text)).toEqual(expect.arrayContaining(granted(READERS, 'owner')));
  const keys = [app.services.config.secretKey, MODEL_KEY, marker('payment_accounts.sealed_credentials')];
  expect(keys.filter((key) => text.includes(key))).toEqual([]);
});

// After those, since a duplicate gives its author an event of their own.
test.each(EVERYONE)(
  'the PDFs, archive, spreadsheet and duplicate of %s hold what they read, and no more',
  async (name) => {
    const allowed = takenOutBy(name);
    for (const [way, text] of Object.entries(await readDownloads(app, people[name], eventId, characterId))) {
      const { holds, isForWriters = false } = DOWNLOADS[way];
      const expected =
        isForWriters && !STORY_WRITERS.includes(name)
          ? []
          : holds.filter((secret) => allowed.includes(secret));
      const found = secretsIn(text);
      expect([way, found.filter((secret) => !allowed.includes(secret))]).toEqual([way, []]);
      expect([way, found.filter((secret) => holds.includes(secret)).sort()]).toEqual([way, expected.sort()]);
    }
  },
);

// Last, since it changes the story.
describe('what a model is sent', () => {
  let templates, prompts;
  beforeAll(async () => {
    ({ templates, prompts } = await readPrompts(app, people, double, eventId, characterId));
  }, 120_000);

  test('is seen for every template, and for repair attempts of both audiences', () => {
    expect(new Set(prompts.map(({ template }) => template))).toEqual(new Set(templates));
    const repairs = prompts.filter(({ text }) => text.includes('Ta première réponse'));
    expect(new Set(repairs.map(({ isPublic }) => isPublic))).toEqual(new Set([true, false]));
  });

  test('holds, for a public text, only that text and what a visitor reads', async () => {
    const visible = secretsIn((await crawlAs('guest')).text);
    const leaks = prompts
      .filter(({ isPublic }) => isPublic)
      .flatMap(({ request, template, text, ownText }) =>
        secretsIn(text)
          .filter((secret) => ![...visible, ...secretsIn(ownText)].includes(secret))
          .map((secret) => `${request}, ${template}: ${secret}`),
      );
    expect(leaks).toEqual([]);
  });

  test('holds, for a secret text, the story and nothing of people, notes, sheets or other events', () => {
    const secret = prompts.filter(({ isPublic }) => !isPublic);
    expect(secretsIn(secret.map(({ text }) => text).join())).toEqual(IN_SECRET_PROMPTS);
  });
});
