import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { ALICE, ORGANIZER, type Account } from '../support/accounts.js';
import { field, fillAccount, follow, press } from '../support/actions.js';
import { apiAt } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { test } from '../support/fixtures.js';
import type { Installation } from '../support/installation.js';
import { waitForMail } from '../support/mailbox.js';

const TITLE = 'Dernier verre au Belvédère';

/** From the home page of a blank site to the sheets' departure. Eight of them choose who plays whom. */
const MOST_ACTIONS = 27;

/** Tiers, ledgers and the solver, in the words of the screens. */
const JARGON =
  /tarif|quota|paiement|acompte|solde|rembours|encaiss|comptab|grand livre|vœu|distribu|solveur|optimal/i;

const SEATS = [
  ['La Comtesse', ALICE.firstName, ALICE.lastName],
  ['Le Notaire', 'Basile', 'N’Diaye'],
  ['La Cantatrice', 'Chloé', 'Roux-Perrin'],
  ['Le Majordome', 'Denis', 'Le Bihan'],
  ['L’Héritière', 'Élise', 'Vasseur'],
  ['Le Docteur', 'Farid', 'Amrani'],
  ['La Pilote', 'Gaëlle', 'Ostrowski'],
  ['Le Jardinier', 'Hugo', 'Tessier'],
].map(([role = '', firstName = '', lastName = ''], index) => ({
  role,
  name: `${firstName} ${lastName}`,
  account: { ...ALICE, firstName, lastName, email: `convive${index + 1}@example.org` },
  file: {
    name: `${role}.pdf`,
    mimeType: 'application/pdf',
    buffer: Buffer.from(`%PDF-1.4\n% Le secret de ${role}\n%%EOF\n`),
  },
}));

const CORRECTED = { ...SEATS[0]!.file, buffer: Buffer.from('%PDF-1.4\n% Un secret revu\n%%EOF\n') };

type Seat = (typeof SEATS)[number];

/** Counts each tap, entry or choice, and reads the screen on which it is made. */
function watch(page: Page): { count: () => number; read: () => Promise<void>; act: Act; tap: Tap } {
  let actions = 0;
  async function read(): Promise<void> {
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    expect(await page.locator('body').innerText(), `the screen after ${actions} actions`).not.toMatch(JARGON);
  }
  const act: Act = async (target, action) => {
    await expect(target).toBeVisible();
    await read();
    actions += 1;
    await action(target);
  };
  const tap: Tap = (name, role = 'button') =>
    act((role === 'link' ? page.getByRole('main') : page).getByRole(role, { name, exact: true }), (target) =>
      target.click(),
    );
  return { count: () => actions, read, act, tap };
}
type Act = (target: Locator, action: (target: Locator) => Promise<unknown>) => Promise<void>;
type Tap = (name: string | RegExp, role?: 'button' | 'link') => Promise<void>;

async function readOnScreen(page: Page, site: Installation, { account, role }: Seat): Promise<Buffer> {
  await page.goto((await waitForMail(site.outbox, account.email, 'acceptez l’inscription')).link);
  await follow(page, 'Créer un compte');
  await fillAccount(page, account);
  await press(page, 'Créer mon compte');
  await page.goto((await waitForMail(site.outbox, account.email, '/auth/verify')).link);
  await press(page, 'Confirmer mon adresse');
  await press(page, 'C’est moi');
  await press(page, 'Confirmer');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(role);
  await checkScreen(page, 'sheet made of a PDF');
  const download = page.waitForEvent('download');
  await press(page, `Télécharger ${role}.pdf`);
  return readFile(await (await download).path());
}

interface Reader {
  /** The files of their sheets. */
  fileIds: string[];
  open: (fileId: string) => Promise<Response>;
}

/** What `readOnScreen` does, through the API. */
async function claimSeat(site: Installation, account: Account): Promise<Reader> {
  let api = apiAt(site.url);
  async function ask<Data>(query: string, variables?: object): Promise<Data> {
    const answer = await api<{ result: Data }>(query, variables);
    expect(answer.errors).toBeUndefined();
    return answer.data.result;
  }
  await waitForMail(site.outbox, account.email, 'acceptez l’inscription');
  await ask('mutation ($account: SignUpInput!) { result: signUp(input: $account) }', { account });
  const { link } = await waitForMail(site.outbox, account.email, '/auth/verify');
  const { accessToken } = await ask<{ accessToken: string }>(
    'mutation ($token: String!) { result: verifyEmail(token: $token) { accessToken } }',
    { token: new URL(link).searchParams.get('token') },
  );
  api = apiAt(site.url, accessToken);
  const [claim] = await ask<{ id: string }[]>('{ result: myClaims { id } }');
  const { sheets } = await ask<{ sheets: { attachments: { id: string }[] }[] }>(
    'mutation ($id: ID!) { result: acceptClaim(id: $id) { sheets { attachments { id } } } }',
    claim,
  );
  return {
    fileIds: sheets.flatMap(({ attachments }) => attachments.map(({ id }) => id)),
    open: (fileId) =>
      fetch(`${site.url}/story-files/${fileId}`, { headers: { authorization: `Bearer ${accessToken}` } }),
  };
}

test('a free murder party goes from eight PDFs to eight players in a few taps', async ({
  site,
  newPerson,
}) => {
  const page = await newPerson();
  const { act, tap, read, count } = watch(page);
  const type = (label: string, text: string): Promise<void> =>
    act(field(page, label), (target) => target.fill(text));

  await test.step('the first account is made', async () => {
    await site.start();
    await page.goto(site.setupLink);
    await fillAccount(page, ORGANIZER);
    await press(page, 'Créer le compte');
  });

  await test.step('the organiser creates the game', async () => {
    await tap('Créer un événement', 'link');
    await type('Titre', TITLE);
    for (let step = 1; step < 4; step += 1) await tap('Continuer');
    await tap('Créer l’événement');
    await tap(/^Ajouter les personnages/, 'link');
  });

  await test.step('drops the PDFs', async () => {
    await tap('Déposer les PDF');
    await act(page.getByRole('button', { name: 'Choisir des fichiers' }), async (button) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
      await chooser.setFiles(SEATS.map(({ file }) => file));
    });
    await tap('Terminer');
  });

  await test.step('pastes the list of players', async () => {
    await tap('Ajouter les joueurs');
    await type(
      'Une personne par ligne',
      SEATS.map(({ name, account }) => `${name} ${account.email}`).join('\n'),
    );
    await tap('Continuer');
    await tap('Ajouter');
  });

  await test.step('gives each a role, and sends', async () => {
    await tap('Donner les rôles');
    for (const { role, name } of SEATS)
      await act(field(page, role), (list) => list.selectOption({ label: name }));
    await checkScreen(page, 'roles of a small game');
    await tap('Enregistrer');
    await tap('Envoyer les fiches');
    await expect(page.getByRole('list', { name: 'Destinataires' }).getByRole('listitem')).toHaveText(
      SEATS.map(({ name, account, file }) => `${name}${account.email}${file.name}`),
    );
    await checkScreen(page, 'sending the PDFs');
    await tap('Envoyer');
    await expect(page.getByRole('heading', { name: 'Les fiches sont parties' })).toBeVisible();
    await read();
    await checkScreen(page, 'PDFs sent');
    expect(count(), 'actions').toBeLessThanOrEqual(MOST_ACTIONS);
  });

  await test.step('a corrected PDF takes the place of the one that was sent', async () => {
    await press(page, 'Corriger ou ajouter un PDF');
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(CORRECTED);
    await expect(page.getByRole('dialog')).toContainText('qui existait déjà');
    await press(page, 'Terminer');
    await press(page, 'Envoyer les fiches');
    await expect(page.getByRole('list', { name: 'Destinataires' }).getByRole('listitem')).toHaveCount(1);
    await press(page, 'Envoyer');
    await expect(page.getByRole('heading', { name: 'Les fiches sont parties' })).toBeVisible();
  });

  await test.step('the management of a free game offers no payments', async () => {
    await page.goto(`${page.url().split('?')[0]}/manage`);
    await expect(page.getByRole('link', { name: /^Participants/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /^Paiements/ })).toHaveCount(0);
  });

  await test.step('each player gets the bytes of their own PDF, and no other', async () => {
    const [first, ...others] = SEATS as [Seat, ...Seat[]];
    expect(await readOnScreen(await newPerson(), site, first)).toEqual(CORRECTED.buffer);

    const readers = [];
    for (const seat of others) readers.push({ seat, ...(await claimSeat(site, seat.account)) });
    for (const { seat, fileIds, open } of readers) {
      expect(fileIds, seat.name).toHaveLength(1);
      for (const id of readers.flatMap((reader) => reader.fileIds)) {
        const response = await open(id);
        if (fileIds.includes(id)) expect(Buffer.from(await response.arrayBuffer())).toEqual(seat.file.buffer);
        else expect(response.status, `another’s file, for ${seat.name}`).toBe(404);
      }
    }
  });
});
