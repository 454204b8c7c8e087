import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import ICAL from 'ical.js';
import { fill, follow, openTab, press, signInToDemo } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoApi } from '../support/demo.js';
import { test } from '../support/fixtures.js';

/** Made by an admin, who has no monthly quota, and removed at the end so that the demo's lists stay as they are. */
async function withEvent(
  url: string,
  input: object,
  work: (event: { id: string; address: string; edit: (input: object) => Promise<void> }) => Promise<void>,
): Promise<void> {
  const api = await demoApi(url, 'admin');
  const { data, errors } = await api<{ createEvent: { id: string } }>(
    'mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }',
    { input: { visibility: 'PUBLIC', ...input } },
  );
  expect(errors).toBeUndefined();
  const { id } = data.createEvent;
  async function edit(input: object): Promise<void> {
    const update =
      'mutation ($id: ID!, $input: UpdateEventInput!) { updateEvent(id: $id, input: $input) { id } }';
    expect((await api(update, { id, input })).errors).toBeUndefined();
  }
  try {
    await work({ id, address: `${url}/events/${id}`, edit });
  } finally {
    await api('mutation ($id: ID!) { deleteEvent(id: $id) { id } }', { id });
  }
}

/** What each page asks about the session, whatever it shows, and the two polls. */
const BACKGROUND = ['RefreshSession', 'Viewer', 'SecondFactorReminder', 'ShellUnread', 'EventRevision'];

/** The names of the operations that a page sends from now on. */
function recordOperations(page: Page): string[] {
  const names: string[] = [];
  page.on('request', (request) => {
    if (!request.url().endsWith('/graphql')) return;
    const { operationName } = request.postDataJSON() as { operationName: string };
    if (!BACKGROUND.includes(operationName)) names.push(operationName);
  });
  return names;
}

/** What each tab of a new event says once it has loaded. */
const TAB_TEXTS = {
  'Ultimate AI': 'Composants manquants',
  Personnages: 'Aucun personnage',
  Scénario: 'Aucun scénario défini',
  Messages: 'Aucun message',
  Stats: 'Participants',
  Aperçu: 'Informations',
};

test('an event is one query, a visited tab is none, and an edit spreads through the cache', async ({
  demo,
  newPerson,
}) => {
  await withEvent(demo.url, { title: 'La Foire aux masques', theme: 'Venise' }, async ({ address }) => {
    const page = await newPerson();
    const hero = page.getByRole('region', { name: 'Affiche' });
    const tab = page.getByRole('tabpanel').first();
    const sent = recordOperations(page);
    await page.clock.install();

    await page.goto(address);
    await expect(tab).toContainText('Venise');
    await expect(page.getByRole('tab', { disabled: true })).toHaveText(['Messages', 'Stats']);
    expect(sent).toEqual(['EventPage']);

    await page.goto(`${demo.url}/auth?returnTo=${new URL(address).pathname}`);
    await signInToDemo(page, 'admin');
    await expect(tab).toContainText('Recommandations');
    sent.length = 0;
    await page.reload();
    await expect(tab).toContainText('Recommandations');
    expect(sent).toEqual(['EventPage']);

    // The arrows go round the tabs, and only Enter opens one.
    await page.getByRole('tab', { name: 'Aperçu' }).press('ArrowLeft');
    await expect(page.getByRole('tab', { name: 'Stats', selected: false })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${address}?tab=analytics`);

    // So that the list is in the cache before the edit.
    await follow(page.getByRole('navigation', { name: 'Navigation principale' }), 'Événements');
    await follow(page, 'La Foire aux masques');
    await page.getByRole('heading', { name: 'État de complétude' }).scrollIntoViewIfNeeded();
    await expect(tab).toContainText(/Recommandations.*Composants manquants/);

    async function visitTabs(): Promise<void> {
      for (const [name, text] of Object.entries(TAB_TEXTS)) {
        await openTab(page, name);
        await expect(page.getByRole('tabpanel', { name })).toContainText(text);
      }
    }
    await visitTabs();
    for (const trigger of await page.getByRole('tablist').getByRole('tab').all()) {
      await expect(trigger).toBeInViewport({ ratio: 1 });
    }
    sent.length = 0;
    // A closed tab does not poll, and the event's own poll finds nothing new.
    const polled = page.waitForResponse((response) =>
      /EventRevision/.test(response.request().postData() ?? ''),
    );
    await page.clock.fastForward(30_000);
    await polled;
    await visitTabs();
    expect(sent).toEqual([]);

    async function editField(label: string, value: string): Promise<void> {
      await press(page, `Modifier : ${label}`);
      await fill(page.getByRole('dialog'), { [label]: value });
      await press(page, 'Sauvegarder');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await page.getByText('Modifier champ par champ').click();
    await editField('Description', 'Un **bal** sur la lagune.');
    await editField('Lieu', 'Palais Dandolo');
    await editField('Titre', 'Le Bal des masques');
    await expect(hero).toContainText(/Le Bal des masques.*Un bal sur la lagune\./);
    await expect(page.getByRole('region', { name: 'Description' }).getByRole('strong')).toHaveText('bal');
    await openTab(page, 'Stats');
    await expect(page.getByRole('tabpanel', { name: 'Stats' })).toContainText('Palais Dandolo');
    expect(sent).toEqual(['UpdateEvent', 'UpdateEvent', 'UpdateEvent']);

    // No request gets an answer from here on: whatever the list shows comes from the cache.
    await page.route('**/graphql', () => undefined);
    await follow(page.getByRole('navigation', { name: 'Navigation principale' }), 'Événements');
    await expect(page.getByRole('listitem').filter({ hasText: 'Le Bal des masques' })).toContainText(
      /Un bal sur la lagune\..*Palais Dandolo/,
    );
  });
});

test.describe('in Montréal', () => {
  test.use({ timezoneId: 'America/Montreal' });

  async function downloadCalendar(page: Page): Promise<ICAL.Event> {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      follow(page, 'Ajouter à mon agenda'),
    ]);
    const calendar = ICAL.Component.fromString(await readFile(await download.path(), 'utf8'));
    const entries = calendar.getAllSubcomponents('vevent');
    expect(entries).toHaveLength(1);
    return new ICAL.Event(entries[0]);
  }

  const spanOf = ({ startDate, endDate }: ICAL.Event): string[] =>
    [startDate, endDate].map((time) => time.toJSDate().toISOString());

  test('48 hours across the clock change read the same on the page and in the calendar', async ({
    demo,
    newPerson,
  }) => {
    const input = { title: 'La Longue Nuit', eventDate: '2027-10-30T14:00:00+02:00', durationHours: 48 };
    await withEvent(demo.url, input, async ({ address, edit }) => {
      const page = await newPerson();
      const tiles = page.getByRole('list', { name: 'Détails pratiques' });
      await page.goto(address);
      await expect(tiles).toContainText('Samedi 30 octobre 2027à 14 h (heure locale : Paris)');
      // Paris goes back an hour on the Sunday; Montréal, a week later.
      await expect(tiles).toContainText('48 heures de jeujusqu’au lundi 1er novembre 2027 à 13 h');
      const before = await downloadCalendar(page);
      expect(spanOf(before)).toEqual(['2027-10-30T12:00:00.000Z', '2027-11-01T12:00:00.000Z']);

      await edit({ durationHours: 50 });
      const after = await downloadCalendar(page);
      expect(spanOf(after)).toEqual(['2027-10-30T12:00:00.000Z', '2027-11-01T14:00:00.000Z']);
      expect(before.uid).toBeTruthy();
      expect(after.uid).toBe(before.uid);
      expect(after.sequence).toBeGreaterThan(before.sequence);
    });
  });
});

test('hostile text stays text in each field', async ({ demo, newPerson }) => {
  const hostile = (name: string): string =>
    `${name} "'></title><script>alert(1)</script><img src=x onerror=alert(1)>`;
  const names = [
    'title',
    'theme',
    'location',
    'specialRequirements',
    'equipmentProvided',
    'cancellationPolicy',
  ];
  const tag = '"><img src=x onerror=f()>';
  const description = [
    hostile('description'),
    '<script>alert(2)</script>',
    '[piège](javascript:alert(1)) [ruse](JaVa&#83;cript:alert(1)) ![mouchard](/x.png) [livret](https://example.org/)',
  ].join('\n\n');
  const input = {
    ...Object.fromEntries(names.map((name) => [name, hostile(name)])),
    description,
    tags: [tag],
  };

  await withEvent(demo.url, input, async ({ id, address }) => {
    const page = await newPerson();
    const main = page.getByRole('main');
    const text = page.getByRole('region', { name: 'Description' });
    const dialogs: string[] = [];
    page.on('dialog', (dialog) => {
      dialogs.push(dialog.message());
      void dialog.dismiss();
    });
    await page.goto(address);

    await expect(text.getByRole('link')).toHaveText(['livret']);
    await expect(text).toContainText(hostile('description'));
    await expect(text).toContainText(/<script>alert\(2\)<\/script>\s*piège ruse mouchard livret/);
    for (const value of [...names.map(hostile), tag]) await expect(main).toContainText(value);
    await expect(page).toHaveTitle(`${hostile('title')} · Coulisses`);
    await press(page, 'Partager');
    await expect(page.getByRole('textbox', { name: 'Lien de l’événement' })).toHaveValue(address);
    await checkScreen(page, 'share');
    await press(page, 'Fermer');

    const api = await demoApi(demo.url, 'admin');
    const message = hostile('message');
    await api('mutation ($id: ID!, $message: String) { cancelEvent(id: $id, message: $message) { id } }', {
      id,
      message,
    });
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(`Cet événement est annulé${message}`);
    await expect(text.getByRole('link')).toHaveCount(1);
    await expect(page.locator('main :is(script, img), [onerror], [href^="javascript:" i]')).toHaveCount(0);
    expect(dialogs).toEqual([]);
  });
});
