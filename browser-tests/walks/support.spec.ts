import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { ADMIN, ALICE, BASILE, ORGANIZER, type Account } from '../support/accounts.js';
import { field, fill, follow, press, submitDialog } from '../support/actions.js';
import { apiAt, SIGN_IN } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import type { Installation } from '../support/installation.js';
import { readMails, waitForMail } from '../support/mailbox.js';
import { COUNTESS, EVENT, NOTARY } from '../support/story.js';
import { askAs, type Ask } from './ask.js';

const NO_SHEET = 'Je n’ai jamais reçu ma fiche.';
const ERASE_ME = 'Merci de supprimer mes données.';

const nameOf = ({ firstName, lastName }: Account): string => `${firstName} ${lastName}`;

const signUp = (site: Installation, input: Account): Promise<unknown> =>
  apiAt(site.url)('mutation ($input: SignUpInput!) { signUp(input: $input) }', { input });

async function verify(site: Installation, { email }: Account): Promise<void> {
  // Only the latest link works, whichever file holds it.
  await waitForMail(site.outbox, email, '/auth/verify');
  for (const mail of await readMails(site.outbox, email)) {
    const token = /token=([\w-]+)/.exec(mail)?.[1];
    if (token)
      await apiAt(site.url)('mutation ($token: String!) { verifyEmail(token: $token) { accessToken } }', {
        token,
      });
  }
}

/** The form refuses a message that was typed faster than a person could. */
async function writeToSupport(ask: Ask, formToken: string, email: string, message: string): Promise<void> {
  const input = `{ formToken: "${formToken}", email: "${email}", message: "${message}" }`;
  await expect(() => ask('mutation', `sendContactMessage(input: ${input})`)).toPass();
}

const messageCard = (page: Page, text: string): Locator =>
  page.getByRole('article').filter({ hasText: text });

async function expectFinding(page: Page, finding: string): Promise<Locator> {
  await page.getByRole('button', { name: 'Où en est sa fiche' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(finding);
  await checkScreen(page, finding);
  return dialog;
}

async function answer(page: Page, message: string, reply: string): Promise<void> {
  await press(messageCard(page, message), 'Répondre');
  await fill(page, { 'Votre réponse': reply });
  await submitDialog(page, 'Envoyer la réponse');
  await expect(messageCard(page, message)).toHaveCount(0);
}

async function confirmCritically(page: Page, action: string, button: string): Promise<void> {
  await press(page, action);
  await fill(page, { Motif: 'À sa demande', 'Votre mot de passe': ADMIN.password });
  await checkScreen(page, action);
  await press(page.getByRole('dialog'), button);
}

test('an admin finds why sheets never came, then erases an account @one-width', async ({
  site,
  newPerson,
}) => {
  await site.createUser('superadmin', ADMIN);
  await site.createUser('organizer', ORGANIZER);
  await site.start();
  await signUp(site, ALICE);
  await verify(site, ALICE);
  const [team, alice] = [await askAs(site.url, ORGANIZER), await askAs(site.url, ALICE)];
  const formToken = await alice<string>('query', 'contactFormToken');
  const { id } = await team(
    'mutation',
    `createEvent(input: { title: "${EVENT.title}", eventDate: "${EVENT.date}:00Z", visibility: PUBLIC }) { id }`,
  );
  const write = ({ name, secret }: typeof COUNTESS): Promise<{ id: string }> =>
    team(
      'mutation',
      `createCharacter(eventId: "${id}", input: { name: "${name}", secrets: ["${secret}"] }) { id }`,
    );
  const cast = (role: { id: string }, seat?: { id: string }): Promise<unknown> =>
    team('mutation', `assignCharacter(characterId: "${role.id}", registrationId: "${seat?.id}") { id }`);
  const [countess, notary] = [await write(COUNTESS), await write(NOTARY)];
  const seat = await alice('mutation', `register(eventId: "${id}") { id }`);
  await alice('mutation', 'setMutedMailTopics(topics: [SHEETS]) { id }');

  const page = await newPerson();
  const main = page.getByRole('main');
  const title = page.getByRole('heading', { level: 1 });
  async function openAccount({ email }: Account): Promise<void> {
    await page.goto(`${site.url}/admin/users?q=${email}`);
    await main.getByRole('link', { name: 'Voir le profil' }).click();
  }

  await test.step('a message leads to the account, whose seat has no character yet', async () => {
    await writeToSupport(alice, formToken, ALICE.email, NO_SHEET);
    await openAs(page, `${site.url}/admin/dashboard`, ADMIN);
    await checkScreen(page, 'dashboard');
    await main.getByRole('link', { name: /1\smessage de contact/ }).click();
    await expect(messageCard(page, NO_SHEET)).toBeVisible();
    await checkScreen(page, 'inbox');
    await follow(messageCard(page, NO_SHEET), 'Voir le compte');
    await expect(title).toHaveText(nameOf(ALICE));
    await checkScreen(page, 'account');
    await press(await expectFinding(page, 'aucun personnage'), 'Fermer');
  });

  await test.step('once cast, her sheet is not published: the admin publishes it', async () => {
    await cast(countess, seat);
    const dialog = await expectFinding(page, 'n’en a pas publié la fiche');
    await expect(dialog).not.toContainText(COUNTESS.name);
    await follow(dialog, 'Ouvrir les fiches du jeu');
    await press(page, 'Publier les fiches');
    await page.getByRole('radio', { name: 'Fiche complète' }).check();
    await submitDialog(page, 'Publier');
    await page.goBack();
  });

  await test.step('she had turned its mail off: the link is sent again, and she reads it', async () => {
    await press(await expectFinding(page, 'a coupé les e-mails de fiches'), 'Renvoyer le lien');
    await expect(page.getByRole('list', { name: 'E-mails récents' })).toContainText(
      'Le lien vers votre fiche',
    );
    const { link } = await waitForMail(site.outbox, ALICE.email, 'Le lien vers votre fiche');
    // This site has no mail server, which is a cause of its own.
    await expect(async () => {
      const check = await (
        await askAs(site.url, ADMIN)
      )('query', `sheetCheck(registrationId: "${seat.id}") { finding }`);
      expect(check).toEqual({ finding: 'NO_MAIL_SERVER' });
    }).toPass();
    await press(await expectFinding(page, 'faute de serveur d’envoi'), 'Fermer');

    const player = await newPerson();
    const read = player.waitForResponse((response) =>
      /MarkSheetRead/.test(response.request().postData() ?? ''),
    );
    await openAs(player, link, ALICE);
    await expect(player.getByRole('main')).toContainText(COUNTESS.secret);
    await read;
    await player.close();
    await press(await expectFinding(page, 'a été ouverte'), 'Fermer');
    await page.goBack();
    await answer(page, NO_SHEET, 'Le lien vient de repartir.');
    await waitForMail(site.outbox, ALICE.email, 'Le lien vient de repartir.');
  });

  await test.step('another was added by the team under an old address, and never verified his account', async () => {
    const person = `{ firstName: "${BASILE.firstName}", lastName: "${BASILE.lastName}", email: "ancienne@example.org" }`;
    const added = await team<{ id: string }[]>(
      'mutation',
      `addParticipants(eventId: "${id}", people: [${person}]) { id }`,
    );
    await cast(notary, added[0]);
    await team('mutation', `publishSheets(eventId: "${id}") { id }`);
    await signUp(site, BASILE);
    await openAccount(BASILE);
    await press(page, 'Renvoyer le lien de vérification');
    await expect.poll(() => readMails(site.outbox, BASILE.email)).toHaveLength(2);
    await verify(site, BASILE);

    await expect(main).toContainText('Aucune inscription.');
    const namesake = page.getByRole('list', { name: 'Fiches non réclamées' }).getByRole('link');
    await expect(namesake).toContainText('ancienne@example.org');
    await checkScreen(page, 'namesake');
    await namesake.click();
    await expect(page.getByRole('button', { name: 'Fusionner avec un compte' })).toBeVisible();
    await press(await expectFinding(page, 'n’est liée à aucun compte'), 'Renvoyer l’invitation');
    await waitForMail(site.outbox, 'ancienne@example.org', 'a enregistré une inscription');
    await press(page, 'Fusionner avec un compte');
    await field(page, 'Compte ou enfant').fill(BASILE.email);
    await page.getByRole('dialog').getByRole('button', { name: BASILE.email }).click();
    await fill(page, { Motif: 'À sa demande' });
    await submitDialog(page, 'Fusionner');
    await expect(page.getByRole('region', { name: 'Coordonnées' })).toContainText(BASILE.email);
    await expect(page.getByRole('list', { name: 'Inscriptions' })).toContainText(EVENT.title);
    await expect(namesake).toHaveCount(0);
    const basile = await askAs(site.url, BASILE);
    expect(await basile('query', 'myRoles { items { sheets { secrets } } }')).toEqual({
      items: [{ sheets: [{ secrets: [NOTARY.secret] }] }],
    });
  });

  await test.step('she asks for her data to go: a copy, an answer, then the erasure', async () => {
    await writeToSupport(alice, await alice<string>('query', 'contactFormToken'), ALICE.email, ERASE_ME);
    await page.goto(`${site.url}/admin/contact`);
    await answer(page, ERASE_ME, 'Votre compte sera effacé aujourd’hui.');
    await waitForMail(site.outbox, ALICE.email, 'sera effacé aujourd’hui');
    await press(main, 'Répondus');
    await follow(messageCard(page, ERASE_ME), 'Voir le compte');
    const download = page.waitForEvent('download');
    await confirmCritically(page, 'Exporter les données', 'Exporter');
    expect(await readFile(await (await download).path(), 'utf8')).toContain(ERASE_ME);
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await confirmCritically(page, 'Effacer définitivement', 'Effacer');
    await expect(page).toHaveURL(`${site.url}/admin/users`);
    await expect(main).toContainText(BASILE.email);
    await expect(main).not.toContainText(ALICE.lastName);
    await page.goBack();
    await expect(main).toContainText('Aucun message répondu');
    expect(JSON.stringify(await apiAt(site.url)(SIGN_IN, ALICE))).toContain('INVALID_CREDENTIALS');
    const left = await team(
      'query',
      `event(id: "${id}") { currentParticipants registrations { user { displayName email } } }`,
    );
    expect(left).toMatchObject({ currentParticipants: 1 });
    const journal = await (
      await askAs(site.url, ADMIN)
    )('query', 'auditEntries(limit: 100) { items { summary reason } }');
    expect(journal).toMatchObject({
      items: expect.arrayContaining([{ summary: 'a effacé un compte', reason: 'À sa demande' }]),
    });
    expect(JSON.stringify([left, journal])).not.toMatch(new RegExp(ALICE.firstName, 'i'));
  });

  await test.step('an organiser cannot be erased before her game is handed over', async () => {
    await openAccount(ORGANIZER);
    await confirmCritically(page, 'Effacer définitivement', 'Effacer');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(EVENT.title);
    await expect(field(page, 'Motif')).toHaveValue('À sa demande');
  });
});
