import { expect, type Page } from '@playwright/test';
import { follow, openTab, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, openAs } from '../support/demo.js';
import { dumpStorage } from '../support/device-storage.js';
import { test } from '../support/fixtures.js';
import { BRIEF, CHILDS, COMMON, HELD_BACK, NOTE, OTHERS, OWN, stageGame } from '../support/offline-game.js';

const READY = 'Disponible hors ligne.';
const PUBLIC_FILE = /^\/(index\.html|favicon\.svg|manifest\.webmanifest|assets\/[\w.-]+\.(js|css|woff2))$/;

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
  const { id, first, second, child, commonId, run } = await stageGame(demo.url);
  const event = `${demo.url}/events/${id}`;

  await test.step('a player reads their sheet and their ticket', async () => {
    await openAs(page, `${event}/sheet`, demoAccount('joueur177'));
    await expect(page.getByText(READY)).toBeVisible({ timeout: 120_000 });
    const { text, cached } = await dumpStorage(page);
    for (const theirs of [OWN, CHILDS, COMMON]) expect(text).toContain(theirs);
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

  await test.step('a parent opens their child’s sheet, and no address shows one for another', async () => {
    await follow(page, 'Fiche pour Lou');
    await expect(page.getByText(CHILDS)).toBeVisible();
    await expect(page.getByText(OWN)).toBeHidden();
    await page.goto(`${event}/sheet?registration=${second.id}`);
    await expect(page.getByRole('heading', { name: 'Cette page a besoin du réseau' })).toBeVisible();
  });

  await test.step('a withdrawn sheet and a cancelled seat go at the next connection', async () => {
    await run(`cancelRegistration(id: "${child.id}") { id }`);
    await run(`withdrawSheets(eventId: "${id}", characterIds: ["${first.roleId}"]) { id }`);
    await context.setOffline(false);
    await expect.poll(() => storedText(page), { timeout: 60_000 }).not.toContain(OWN);
    expect(await storedText(page)).not.toContain(CHILDS);
    expect(await storedText(page)).toContain(COMMON);
  });

  await test.step('so does a deleted document', async () => {
    await run(`deleteDocument(id: "${commonId}") { id }`);
    await page.reload();
    await expect.poll(() => storedText(page)).not.toContain(COMMON);
    expect(await storedText(page)).toContain(first.id);
  });

  await test.step('the next user finds none of it, and gets the team’s copy only by asking', async () => {
    await openAs(page, `${event}/manage/check-in`, demoAccount('superadmin'));
    await expect.poll(() => storedText(page)).not.toContain(id);

    // The browser refuses as it would with a full disk.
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

  await test.step('a check-in that the server refuses is reported by name', async () => {
    await run(`undoCheckIn(registrationId: "${second.id}") { id }`);
    await press(page, 'Actualiser');
    await expect(page.getByRole('button', { name: 'Actualiser', exact: true })).toBeEnabled();
    await context.setOffline(true);
    await page.reload();
    await press(page, `Pointer ${second.user.displayName}`);
    await run(`cancelRegistration(id: "${second.id}") { id }`);
    await context.setOffline(false);
    const report = page.getByRole('alert').filter({ hasText: '1 pointage hors ligne à vérifier' });
    await expect(report).toContainText(`${second.user.displayName}Pointage refusé`, { timeout: 60_000 });
    await expect(report).toContainText('Pointage refusé : son inscription est annulée');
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
