import { expect } from '@playwright/test';
import { ADMIN, ALICE, BASILE, CHLOE, ORGANIZER } from '../support/accounts.js';
import { fill, fillAccount, follow, openTab, press, signIn, submitDialog } from '../support/actions.js';
import { apiAs, recordResponses } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { test } from '../support/fixtures.js';
import { readMails, waitForMail } from '../support/mailbox.js';
import { COUNTESS, EVENT, INTRIGUE, MESSAGE, NOTARY, type Role } from '../support/story.js';
import {
  assign,
  createEvent,
  registerPanel,
  signUpFromEvent,
  writeCharacter,
  writeIntrigue,
} from './steps.js';

const WHOLE_EVENT = `query ($id: ID!) {
  event(id: $id) {
    title
    registrations { status user { email } sheets { secrets } }
    characters { name background secrets }
    intrigues { title resolution parts { text } }
    communications { subject recipientCount }
    ultimateAIContent { enrichmentScore }
  }
}`;

const privateTexts = ({ background, secret, part }: Role): string[] => [background, secret, part];

test('a game is published, filled and cast, and each player reads only their own sheet @both-widths', async ({
  site,
  newPerson,
}) => {
  const organizer = await newPerson();
  const [alice, basile, chloe] = [await newPerson(), await newPerson(), await newPerson()];
  const players = [
    { page: alice, account: ALICE, role: COUNTESS, responses: await recordResponses(alice) },
    { page: basile, account: BASILE, role: NOTARY, responses: await recordResponses(basile) },
    { page: chloe, account: CHLOE, role: undefined, responses: await recordResponses(chloe) },
  ];

  await test.step('the printed link creates the first superadmin', async () => {
    await site.start();
    const admin = await newPerson();
    await admin.goto(site.setupLink);
    await fillAccount(admin, ADMIN);
    await checkScreen(admin, 'setup');
    await press(admin, 'Créer le compte');
    await expect(admin.getByText('Super Admin', { exact: true })).toBeVisible();
    await expect(admin.getByText('Aucun événement disponible')).toBeVisible();
    await checkScreen(admin, 'empty home');
    await admin.close();
  });

  const eventUrl = await test.step('an organiser creates an event, and a visitor finds it', async () => {
    await site.stop();
    await site.createUser('organizer', ORGANIZER);
    await site.start();
    await organizer.goto(`${site.url}/create-event`);
    await checkScreen(organizer, 'sign in');
    await signIn(organizer, ORGANIZER);
    await createEvent(organizer);

    await alice.goto(site.url);
    await expect(alice.getByRole('link', { name: EVENT.title })).toBeVisible();
    await checkScreen(alice, 'home');
    await follow(alice, 'Voir tous les événements');
    await checkScreen(alice, 'events');
    await follow(alice, EVENT.title);
    await expect(alice.getByRole('list', { name: 'Détails pratiques' })).toContainText('à 19 h 30');
    await checkScreen(alice, 'event for a visitor');
    return organizer.url();
  });
  const id = eventUrl.split('/').at(-1);

  await test.step('two players get a seat, and the third waits', async () => {
    for (const { page, account, role } of players) {
      await page.goto(eventUrl);
      await signUpFromEvent(page, site, account);
      await press(page, role ? 'S’inscrire - 85,50 €' : 'Rejoindre la liste d’attente');
      await expect(registerPanel(page)).toContainText(
        role ? 'Votre inscription est confirmée' : 'position 1',
      );
    }
    await expect(chloe.getByText('2 / 2 participants')).toBeVisible();
    await checkScreen(chloe, 'waiting list');
  });

  await test.step('the organiser writes, casts and publishes', async () => {
    await openTab(organizer, 'Personnages');
    await writeCharacter(organizer, COUNTESS);
    await writeCharacter(organizer, NOTARY);
    await openTab(organizer, 'Scénario');
    await writeIntrigue(organizer);
    await checkScreen(organizer, 'scenario');
    await openTab(organizer, 'Personnages');
    await assign(organizer, COUNTESS, ALICE);
    await assign(organizer, NOTARY, BASILE);
    await press(organizer, 'Publier les fiches');
    await organizer.getByRole('radio', { name: 'Fiche complète' }).check();
    await submitDialog(organizer, 'Publier');
    await expect(organizer.getByText('Fiche publiée', { exact: true })).toHaveCount(2);
    await checkScreen(organizer, 'characters');
  });

  await test.step('each player reads their own sheet, and nothing of another’s', async () => {
    for (const { page, account, role, responses } of players) {
      await page.goto(
        role ? (await waitForMail(site.outbox, account.email, '/sheet')).link : `${eventUrl}/sheet`,
      );
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(
        role?.name ?? 'Aucune fiche pour le moment',
      );
      for (const text of role ? privateTexts(role) : []) {
        await expect(page.getByText(text)).toBeVisible();
        expect(responses.join()).toContain(text);
      }
      await checkScreen(page, `sheet of ${account.firstName}`);
      const sheetPage = await page.content();

      await follow(page, 'Retour à l’événement');
      await openTab(page, 'Personnages');
      await expect(page.getByText('Aucun personnage', { exact: true })).toBeVisible();
      await expect(page.getByRole('tab', { disabled: true })).toHaveText(['Messages', 'Stats']);

      const api = await apiAs(site.url, account);
      const asked = await api(WHOLE_EVENT, { id });
      expect(asked.data).toMatchObject({
        event: { title: EVENT.title, registrations: null, intrigues: null },
      });

      const mails = await readMails(site.outbox, account.email);
      const seen = [sheetPage, await page.content(), JSON.stringify(asked), ...responses, ...mails].join();
      const others = [COUNTESS, NOTARY].filter((other) => other !== role);
      for (const text of [...others.flatMap(privateTexts), INTRIGUE.title, INTRIGUE.resolution])
        expect(seen).not.toContain(text);
    }
  });

  await test.step('one cancels, and the waiting player takes the seat', async () => {
    await press(basile, 'Annuler mon inscription');
    await submitDialog(basile, 'Annuler mon inscription');
    await expect(registerPanel(basile)).toContainText('Événement complet');

    await press(chloe, 'Déconnexion');
    await expect(chloe.getByRole('banner').getByRole('link', { name: 'Se connecter' })).toBeVisible();
    await chloe.goto((await waitForMail(site.outbox, CHLOE.email, 'Une place vous est proposée')).link);
    await signIn(chloe, CHLOE);
    await expect(registerPanel(chloe)).toContainText(/Place proposée.*Votre place est réservée/);
    await checkScreen(chloe, 'offer');
    await press(chloe, 'Accepter la place');
    await expect(chloe.getByRole('img', { name: 'Code QR du billet' })).toBeVisible();
    await follow(chloe, 'Voir l’événement');
    await expect(registerPanel(chloe)).toContainText('Votre inscription est confirmée');
  });

  await test.step('the organiser writes to the participants', async () => {
    await organizer.goto(`${eventUrl}/manage/participants`);
    await expect(organizer.getByRole('button', { name: 'Confirmés (2)' })).toBeVisible();
    await checkScreen(organizer, 'participants');
    await organizer.goto(eventUrl);
    await openTab(organizer, 'Messages');
    await fill(organizer, { Sujet: MESSAGE.subject, Message: MESSAGE.content });
    await press(organizer, 'Envoyer');
    await press(organizer, 'Envoyer maintenant');
    await expect(organizer.getByRole('list', { name: 'Messages envoyés' })).toContainText('2 destinataires');
    await checkScreen(organizer, 'messages');
    for (const { email } of [ALICE, CHLOE]) await waitForMail(site.outbox, email, MESSAGE.content);
    expect((await readMails(site.outbox, BASILE.email)).join()).not.toContain(MESSAGE.content);
  });

  await test.step('one query fetches the whole event', async () => {
    const api = await apiAs(site.url, ORGANIZER);
    const { data, errors } = await api(WHOLE_EVENT, { id });
    expect(errors).toBeUndefined();
    expect(data).toEqual({
      event: {
        title: EVENT.title,
        registrations: [
          { status: 'CONFIRMED', user: { email: ALICE.email }, sheets: [{ secrets: [COUNTESS.secret] }] },
          expect.objectContaining({ status: 'CANCELLED', sheets: [] }),
          { status: 'CONFIRMED', user: { email: CHLOE.email }, sheets: [] },
        ],
        characters: [COUNTESS, NOTARY].map(({ name, background, secret }) => ({
          name,
          background,
          secrets: [secret],
        })),
        intrigues: [{ ...INTRIGUE, parts: [{ text: COUNTESS.part }, { text: NOTARY.part }] }],
        communications: [{ subject: MESSAGE.subject, recipientCount: 2 }],
        ultimateAIContent: { enrichmentScore: 40 },
      },
    });
  });
});
