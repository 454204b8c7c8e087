import { expect, type Page } from '@playwright/test';
import { follow, openTab, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { dumpStorage } from '../support/device-storage.js';
import { test } from '../support/fixtures.js';

const OWN = 'Vous avez éteint le fanal.';
const COMMON = 'Le bac part à midi.';
const OTHERS = 'Vous avez vendu la carte.';
const HELD_BACK = 'La lettre est un faux.';
const NOTE = 'À surveiller de près.';
const BRIEF = 'Entrez en hurlant.';
const READY = 'Disponible hors ligne.';
const PUBLIC_FILE = /^\/(index\.html|favicon\.svg|manifest\.webmanifest|assets\/[\w.-]+\.(js|css|woff2))$/;

type Seat = { id: string; user: { displayName: string } };

/** Unlisted, and with accounts whose screens no other test reads: the demo is shared. */
async function stageGame(url: string) {
  const api = await demoApi(url, 'superadmin');
  async function run(mutation: string): Promise<string> {
    const { data, errors } = await api<{ done: { id: string } }>(`mutation { done: ${mutation} }`);
    expect(errors).toBeUndefined();
    return data.done.id;
  }
  const id = await run('createEvent(input: { title: "La Zone blanche", visibility: RESTRICTED }) { id }');
  const create = (what: string, input: string): Promise<string> =>
    run(`create${what}(eventId: "${id}", input: { ${input} }) { id }`);

  async function cast(mailbox: string, name: string, secret: string): Promise<Seat & { roleId: string }> {
    const player = await demoApi(url, mailbox);
    const { data } = await player<{ register: Seat }>(
      `mutation { register(eventId: "${id}") { id user { displayName } } }`,
    );
    const roleId = await create(
      'Character',
      `name: "${name}", secrets: ["${secret}"], masterNotes: "${NOTE}"`,
    );
    await run(`assignCharacter(characterId: "${roleId}", registrationId: "${data.register.id}") { id }`);
    return { ...data.register, roleId };
  }
  const first = await cast('joueur177', 'Maëlle', OWN);
  const second = await cast('joueur178', 'Gaspard', OTHERS);
  await create(
    'Document',
    `title: "Accès", text: "${COMMON}", audience: PARTICIPANTS, masterNotes: "${NOTE}"`,
  );
  await create('Document', `title: "Lettre", text: "${HELD_BACK}", audience: PARTICIPANTS, isHeldBack: true`);
  await create(
    'GamePhase',
    `title: "La tempête", day: 1, startTime: "21:00", durationMinutes: 30, brief: "${BRIEF}"`,
  );
  await run(`publishSheets(eventId: "${id}") { __typename }`);
  return { id, first, second, run };
}

const storedText = async (page: Page): Promise<string> => (await dumpStorage(page)).text;

test.use({ serviceWorkers: 'allow' });

test('a game goes on with no network, and the device keeps only what it may', async ({
  page,
  context,
  demo,
}) => {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().includes('net::ERR_')) errors.push(message.text());
  });
  const { id, first, second, run } = await stageGame(demo.url);
  const event = `${demo.url}/events/${id}`;

  await test.step('a player reads their sheet and their ticket', async () => {
    await openAs(page, `${event}/sheet`, demoAccount('joueur177'));
    await expect(page.getByText(READY)).toBeVisible({ timeout: 120_000 });
    const { text, cached } = await dumpStorage(page);
    for (const theirs of [OWN, COMMON]) expect(text).toContain(theirs);
    for (const secret of [OTHERS, HELD_BACK, NOTE, BRIEF]) expect(text).not.toContain(secret);
    expect(cached).toContain('/index.html');
    expect(cached.filter((path) => !PUBLIC_FILE.test(path) || /\.worker-/.test(path))).toEqual([]);

    await context.setOffline(true);
    await page.reload();
    await expect(page.getByText(/Copie hors ligne, mise à jour il y a/)).toBeVisible();
    await expect(page.getByText(OWN)).toBeVisible();
    await checkScreen(page, 'offline sheet');
    await follow(page, 'Billet et infos pratiques');
    await expect(page.getByRole('img', { name: 'Code QR du billet' })).toBeVisible();
    await expect(page.getByText(COMMON)).toBeVisible();
    await checkScreen(page, 'offline ticket');
    await page.goto(`${demo.url}/faq`);
    await expect(page.getByRole('heading', { name: 'Cette page a besoin du réseau' })).toBeVisible();
    await follow(page, 'Voir mes copies');
    await expect(page.getByRole('heading', { name: 'La Zone blanche' })).toBeVisible();
    await checkScreen(page, 'offline copies');
  });

  await test.step('a withdrawn sheet goes at the next connection', async () => {
    await run(`withdrawSheets(eventId: "${id}", characterIds: ["${first.roleId}"]) { id }`);
    await context.setOffline(false);
    await expect.poll(() => storedText(page), { timeout: 60_000 }).not.toContain(OWN);
    expect(await storedText(page)).toContain(COMMON);
  });

  await test.step('the next user finds none of it, and gets the team’s copy only by asking', async () => {
    await openAs(page, `${event}/manage/check-in`, demoAccount('superadmin'));
    await expect.poll(() => storedText(page)).not.toContain(id);

    // No browser can be told to fill its disk: this one refuses as a full one would.
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await press(page, 'Emporter hors ligne');
    await expect(page.getByText('Cet appareil manque d’espace')).toBeVisible();
    await expect(page.getByText(READY)).toBeHidden();
    await checkScreen(page, 'out of storage');
    await page.reload();
    await expect(page.getByText(READY)).toBeVisible();
    await checkScreen(page, 'taken along');
  });

  await test.step('the team reads its copy, checks people in, and learns of a double', async () => {
    await context.setOffline(true);
    await press(page, `Pointer ${first.user.displayName}`);
    await expect(page.getByText('1 pointage à envoyer')).toBeVisible();
    await page.goto(`${event}/run`);
    await expect(page.getByText(BRIEF)).toBeVisible();
    await checkScreen(page, 'offline timeline');
    await openTab(page, 'Fiches');
    await page.getByRole('link', { name: 'Gaspard' }).click();
    await expect(page.getByText(OTHERS)).toBeVisible();
    await checkScreen(page, 'offline role');

    await page.goto(`${event}/manage/check-in`);
    await press(page, `Pointer ${second.user.displayName}`);
    await expect(page.getByText('2 pointages à envoyer')).toBeVisible();
    await checkScreen(page, 'offline desk');
    await run(`checkIn(eventId: "${id}", registrationId: "${second.id}") { wasAlreadyIn }`);
    await page.reload();
    await expect(page.getByText('2 arrivées sur 2')).toBeVisible();
    await press(page, 'Déconnexion');
    await expect(page.getByRole('alertdialog')).toContainText('ne sont pas encore envoyés');
    await submitDialog(page, 'Revenir');

    await context.setOffline(false);
    const report = page.getByRole('alert').filter({ hasText: '1 pointage hors ligne à vérifier' });
    await expect(report).toContainText(`${second.user.displayName}Doublon`, { timeout: 60_000 });
    await checkScreen(page, 'double');
    await press(page, 'Revenir au site');
    await expect(page.getByText('2 arrivées sur 2')).toBeVisible();
    await press(report, 'C’est noté');
    await expect(report).toBeHidden();
  });

  await test.step('signing out with no network leaves nothing, and holds once it is back', async () => {
    await context.setOffline(true);
    await page.reload();
    await press(page, 'Déconnexion');
    await expect(page.getByRole('link', { name: 'Se connecter' }).first()).toBeVisible();
    await expect.poll(() => storedText(page)).toBe('["offline:signing-out","yes"]');
    await context.setOffline(false);
    await page.reload();
    await expect(page.getByRole('link', { name: 'Se connecter' }).first()).toBeVisible();
    await expect.poll(() => storedText(page)).toBe('');
    const { cached } = await dumpStorage(page);
    expect(cached.filter((path) => !PUBLIC_FILE.test(path))).toEqual([]);
  });
  expect(errors).toEqual([]);
});
