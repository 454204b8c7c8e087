import { expect, type Locator, type Page } from '@playwright/test';
import { ALICE, ORGANIZER } from '../support/accounts.js';
import { field } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { inDays } from '../support/dates.js';
import { test } from '../support/fixtures.js';
import type { Installation } from '../support/installation.js';
import { waitForMail } from '../support/mailbox.js';
import type { Providers } from '../support/providers.js';
import { COUNTESS, EVENT, NOTARY } from '../support/story.js';
import { askAs, type Ask } from './ask.js';
import { fingers, keyboard, type Hands } from './hands.js';

/** Lighthouse's slow 4G, in milliseconds and bytes a second. */
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const REVIEW = 'Une première fois inoubliable.';

interface Game {
  id: string;
  countessId: string;
  /** As the organiser. */
  ask: Ask;
  takings: () => number;
}

async function openGame(site: Installation, { stripe }: Providers): Promise<Game> {
  await site.createUser('organizer', ORGANIZER);
  await site.start();
  const ask = await askAs(site.url, ORGANIZER);
  const { id } = await ask(
    'mutation',
    `createEvent(input: {
      title: "${EVENT.title}", description: ${JSON.stringify(EVENT.description)}, location: "${EVENT.location}",
      eventDate: "${inDays(60)}", priceCents: 8500, maxParticipants: 20, visibility: PUBLIC
    }) { id }`,
  );
  const set = (name: string, settings: string): Promise<{ id: string }> =>
    ask('mutation', `${name}(eventId: "${id}", ${settings}) { id }`);
  const write = ({ name, secret }: typeof COUNTESS): Promise<{ id: string }> =>
    set('createCharacter', `input: { name: "${name}", isPublic: true, secrets: ["${secret}"] }`);

  const account = stripe.addAccount();
  const { secretKey, webhookSecret } = account.credentials;
  await set('connectStripe', `input: { secretKey: "${secretKey}", webhookSecret: "${webhookSecret}" }`);
  await set(
    'setPaymentTerms',
    'input: { membershipCents: 1000, acceptsDonations: true, depositCents: 3000 }',
  );
  await set(
    'createQuestion',
    'input: { kind: SINGLE_CHOICE, label: "Transport", choices: ["Train", "Voiture"], isRequired: true }',
  );
  const countess = await write(COUNTESS);
  await write(NOTARY);
  await set('updateCasting', 'areWishesOpen: true');
  return { id, countessId: countess.id, ask, takings: () => stripe.netCents(account) };
}

/** Whole, with no scrolling, and under neither bar. */
async function expectInSight(target: Locator): Promise<void> {
  const isInSight = (element: Element): boolean => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  };
  await expect.poll(() => target.evaluate(isInSight), `${target.toString()} is in sight`).toBe(true);
}

async function playFirstGame(page: Page, hands: Hands, site: Installation, game: Game): Promise<void> {
  const { id, ask } = game;
  const main = page.getByRole('main');
  const title = page.getByRole('heading', { level: 1 });
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
  const link = (name: string | RegExp): Locator => main.getByRole('link', { name });
  const region = (name: string): Locator => page.getByRole('region', { name, exact: true });
  const openMail = async (holding: string): Promise<void> =>
    void (await page.goto((await waitForMail(site.outbox, ALICE.email, holding)).link));
  async function arrive(screen: string): Promise<void> {
    await hands.keepPlace();
    await checkScreen(page, screen);
  }

  await test.step('she finds the game, and makes an account without losing it', async () => {
    await page.goto(site.url);
    await checkScreen(page, 'home');
    await hands.press(link(EVENT.title));
    await expect(title).toHaveText(EVENT.title);
    await arrive('event for a visitor');
    await hands.press(region('Inscription').getByRole('link').first());
    await hands.type(field(page, 'Prénom'), ALICE.firstName);
    await hands.type(field(page, 'Nom'), ALICE.lastName);
    await hands.type(field(page, 'Adresse e-mail'), 'alcie@example.org');
    await hands.type(field(page, 'Mot de passe'), ALICE.password);
    await hands.press(button('Créer mon compte'));
    await expect(main).toContainText('envoyé à alcie@example.org');
    await arrive('signed up');
    await hands.press(button('Corriger l’adresse'));
    await hands.type(field(page, 'Adresse e-mail'), ALICE.email);
    await hands.press(button('Créer mon compte'));
    await expect(main).toContainText(`envoyé à ${ALICE.email}`);

    await openMail('/auth/verify');
    await hands.press(button('Confirmer mon adresse'));
    await expect(title).toHaveText(EVENT.title);
    await arrive('event');
  });

  await test.step('she registers and pays', async () => {
    await hands.press(button('S’inscrire - 85 €'));
    await expect(region('Votre règlement')).toContainText(/95\s€ à payer/);
    await arrive('held seat');
    const pay = button('Payer 95 € en ligne');
    // A seat is held for minutes only.
    await expectInSight(pay);
    await hands.press(pay);
    await page.waitForURL(/\/pay\//);
    await hands.press(button('Payer'));
    await expect(region('Votre règlement')).toContainText('Paiement de 95 € reçu');
    await checkScreen(page, 'paid');
    expect(game.takings()).toBe(9500);
  });

  await test.step('she answers the questionnaire', async () => {
    await hands.press(button('Répondre'));
    await hands.choose(page.getByRole('radio', { name: 'Voiture' }));
    await hands.press(button('Enregistrer les réponses'));
    await expect(region('Questionnaire').getByRole('definition')).toHaveText(['Voiture']);
    await expect(region('Reste à faire')).toHaveCount(0);
    await arrive('answered');
  });

  await test.step('she gives her wishes', async () => {
    await hands.press(link('Mes vœux de personnage'));
    await expect(button(`Choisir : ${COUNTESS.name}`)).toBeVisible();
    await arrive('wishes');
    for (const { name } of [COUNTESS, NOTARY]) {
      await hands.press(button(`Choisir : ${name}`));
      await expect(page.getByRole('list', { name: 'Classement' })).toContainText(name);
      await hands.keepPlace();
    }
    await hands.press(button('Enregistrer les vœux'));
    await expect(page.getByText('Dernier enregistrement')).toBeVisible();
    await arrive('wishes given');
  });

  const seat = await test.step('a mail leads her to her sheet, and to no other', async () => {
    const { registrations } = await ask<{ registrations: { id: string }[] }>(
      'query',
      `event(id: "${id}") { registrations { id status missing { kind } wishes { choices { name } } } }`,
    );
    expect(registrations).toMatchObject([
      {
        status: 'CONFIRMED',
        missing: [],
        wishes: { choices: [{ name: COUNTESS.name }, { name: NOTARY.name }] },
      },
    ]);
    const seatId = registrations[0]?.id;
    await ask(
      'mutation',
      `assignCharacter(characterId: "${game.countessId}", registrationId: "${seatId}") { id }`,
    );
    await ask('mutation', `publishSheets(eventId: "${id}") { id }`);
    await openMail('Votre fiche de personnage est prête');
    await expect(title).toHaveText(COUNTESS.name);
    await expect(main).toContainText(COUNTESS.secret);
    await expect(main).not.toContainText(NOTARY.secret);
    await checkScreen(page, 'sheet');
    return seatId;
  });

  await test.step('she shows her ticket', async () => {
    await hands.press(link('Retour à l’événement'));
    await expect(link('Voir mon billet')).toBeVisible();
    await arrive('event with a seat');
    await hands.press(link('Voir mon billet'));
    await expect(region('Billet')).toContainText(ALICE.lastName);
    await expectInSight(page.getByRole('img', { name: 'Code QR du billet' }));
    await arrive('ticket');
    await ask('mutation', `checkIn(eventId: "${id}", registrationId: "${seat}") { __typename }`);
    await page.reload();
    await expect(region('Billet')).toContainText('Arrivée enregistrée');
  });

  await test.step('once it is over, her dashboard asks for a rating', async () => {
    await ask('mutation', `updateEvent(id: "${id}", input: { eventDate: "${inDays(-2)}" }) { id }`);
    await page.goto(`${site.url}/dashboard`);
    await checkScreen(page, 'dashboard');
    await hands.press(region('À faire').getByRole('link', { name: EVENT.title }));
    await expect(button('Donner mon avis')).toBeVisible();
    await arrive('history');
    await hands.press(button('Donner mon avis'));
    await expect(page.getByRole('dialog')).toBeVisible();
    await arrive('rating');
    await hands.choose(page.getByRole('radio', { name: '4 sur 5' }));
    await hands.type(field(page, 'Votre avis'), REVIEW);
    await hands.press(button('Enregistrer'));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(main).toContainText(REVIEW);
    await arrive('rated');
    expect(await ask('query', `event(id: "${id}") { averageRating }`)).toEqual({ averageRating: 4 });
  });
}

test.describe('a first-time player goes from the home page to a rating', { tag: '@one-width' }, () => {
  test.describe(() => {
    test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

    test('on a small phone with a slow connection', async ({ site, providers, newPerson }) => {
      const game = await openGame(site, providers);
      const page = await newPerson();
      const devTools = await page.context().newCDPSession(page);
      await devTools.send('Network.enable');
      await devTools.send('Network.emulateNetworkConditions', SLOW);
      await playFirstGame(page, fingers(), site, game);
    });
  });

  test('with the keyboard alone', async ({ site, providers, newPerson }) => {
    const game = await openGame(site, providers);
    const page = await newPerson();
    await playFirstGame(page, keyboard(page), site, game);
  });
});
