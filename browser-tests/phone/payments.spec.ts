import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { fill, follow, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { inDays } from '../support/dates.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const settlement = (page: Page): Locator => page.getByRole('region', { name: 'Votre règlement' });
const ledger = (page: Page): Locator => page.getByRole('region', { name: 'Paiement' });

/** Gives the address of the provider's page. */
async function checkOut(player: Page, button: string, answer: 'Payer' | 'Abandonner'): Promise<string> {
  await press(player, button);
  await player.waitForURL(/\/pay\//);
  const url = player.url();
  await press(player, answer);
  return url;
}

async function downloadReceipt(player: Page): Promise<string> {
  const download = player.waitForEvent('download');
  await ledger(player).getByRole('button', { name: /^Reçu/ }).click();
  return readFile(await (await download).path(), 'latin1');
}

async function cancel(player: Page, button: string, refund: string): Promise<void> {
  await press(player, button);
  await expect(player.getByRole('alertdialog')).toContainText(`L’équipe vous remboursera ${refund}`);
  await submitDialog(player, button);
  await expect(settlement(player)).toContainText(`L’équipe doit vous rembourser ${refund}`);
}

test('a player abandons, pays, cancels and is refunded, through each provider', async ({
  demo,
  providers: { stripe, helloAsso },
  newPerson,
}) => {
  const api = await demoApi(demo.url, 'admin');
  const [owner, player] = [await newPerson(), await newPerson()];
  await openAs(owner, `${demo.url}/faq`, demoAccount('admin'));
  await openAs(player, `${demo.url}/faq`, demoAccount('joueur163'));

  async function createEvent(title: string, terms: object, settings: object = {}): Promise<string> {
    const eventDate = inDays(90);
    const { data } = await api<{ createEvent: { id: string } }>(
      'mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }',
      { input: { title, eventDate, priceCents: 8500, visibility: 'RESTRICTED', ...settings } },
    );
    const { id } = data.createEvent;
    const { errors } = await api(
      'mutation ($id: ID!, $terms: PaymentTermsInput!) { setPaymentTerms(eventId: $id, input: $terms) { id } }',
      { id, terms },
    );
    expect(errors).toBeUndefined();
    return `${demo.url}/events/${id}`;
  }

  /** Gives the address that the provider is to notify. */
  async function connect(event: string, provider: string, keys: Record<string, string>): Promise<string> {
    await owner.goto(`${event}/manage/payments?tab=settings`);
    await press(owner, `Relier ${provider}`);
    const address = await owner.getByRole('dialog').locator('code').innerText();
    await fill(owner, keys);
    await submitDialog(owner, 'Tester et relier');
    return address;
  }

  async function askRefund(event: string): Promise<void> {
    await owner.goto(`${event}/manage/payments?tab=accounts&show=owed`);
    await press(owner, 'Rembourser');
    await submitDialog(owner, 'Rembourser');
  }

  await test.step('Stripe: a member pays in full, and the treasurer’s button refunds', async () => {
    const event = await createEvent('Le Bal des masques', { membershipCents: 1000 });
    const account = stripe.addAccount();
    account.notificationUrl = await connect(event, 'Stripe', {
      'Clé secrète': account.credentials.secretKey,
      'Secret de signature': account.credentials.webhookSecret,
    });

    await player.goto(event);
    await expect(player.getByRole('region', { name: 'Inscription' })).toContainText('adhésion de 10 €');
    await press(player, 'S’inscrire - 85 €');
    await expect(settlement(player)).toContainText(/95\s€ à payer.*réservée jusqu’au.*mode test/);
    await checkScreen(player, 'held seat');
    const registration = player.url();
    await player.getByRole('checkbox', { name: 'Je suis déjà membre' }).click();
    await checkOut(player, 'Payer 85 € en ligne', 'Abandonner');
    await expect(settlement(player)).toContainText(/abandonné.*réservée jusqu’au/);
    await expect(player).toHaveURL(registration);

    await checkOut(player, 'Payer 85 € en ligne', 'Payer');
    await expect(settlement(player)).toContainText('Paiement de 85 € reçu');
    await expect(player.getByRole('img', { name: 'Code QR du billet' })).toBeVisible();
    await checkScreen(player, 'paid');
    expect(stripe.netCents(account)).toBe(8500);
    expect(await downloadReceipt(player)).toMatch(/^%PDF/);

    await cancel(player, 'Annuler mon inscription', '85 €');
    await askRefund(event);
    await expect.poll(() => stripe.netCents(account)).toBe(0);
    await player.reload();
    await expect(ledger(player)).toContainText(/Rien à payer.*Remboursement/);
    await expect(settlement(player)).toHaveCount(0);
  });

  await test.step('HelloAsso: a parent pays a deposit, and a refund made on its site records itself', async () => {
    const event = await createEvent('La Nuit des lanternes', { depositCents: 3000 });
    const account = helloAsso.addAccount();
    account.notificationUrl = await connect(event, 'HelloAsso', {
      'Adresse de l’association': account.credentials.organizationSlug,
      'Identifiant client': account.credentials.clientId,
      'Secret client': account.credentials.clientSecret,
    });

    await player.goto(event);
    await press(player, 'Inscrire mon enfant');
    await fill(player, {
      'Prénom de l’enfant': 'Lou',
      'Nom de l’enfant': 'Morel',
      'Date de naissance': '2018-04-02',
    });
    await press(player, 'Continuer');
    await press(player, 'Inscrire Lou - 85 €');
    await expect(settlement(player)).toContainText('La place est réservée pour Lou');
    const registration = player.url();
    await checkOut(player, 'Payer 85 € en ligne', 'Abandonner');
    await expect(settlement(player)).toContainText('abandonné');
    await player.goto(event);
    await follow(player, 'Payer sa place');

    // With no notification, only reading back from the provider can find the payment.
    helloAsso.delivery = 'hold';
    const checkout = await checkOut(player, 'Payer l’acompte de 30 €', 'Payer');
    await expect(settlement(player)).toContainText(/Paiement de 30\s€ reçu.*55\s€ à payer/);
    await expect(player).toHaveURL(registration);
    helloAsso.delivery = 'send';
    expect(await downloadReceipt(player)).toMatch(/^%PDF/);

    await cancel(player, 'Annuler son inscription', '30 €');
    await askRefund(event);
    await expect(owner.getByRole('main')).toContainText('Remboursez 30 € sur le site d’HelloAsso');
    expect(helloAsso.netCents(account)).toBe(3000);
    await helloAsso.refund(checkout);
    await expect(async () => {
      await player.reload();
      await expect(ledger(player)).toContainText(/Rien à payer.*Remboursement/, { timeout: 5000 });
    }).toPass({ timeout: 60_000 });
  });

  await test.step('an accepted offer is held, opens the options, and can be paid offline', async () => {
    const event = await createEvent('Le Dernier Fauteuil', {}, { maxParticipants: 1 });
    const { data } = await api<{ register: { id: string } }>(
      `mutation ($id: ID!, $keys: StripeInput!) {
        connectStripe(eventId: $id, input: $keys) { id }
        createOption(eventId: $id, input: { name: "Repas", priceCents: 1200 }) { id }
        register(eventId: $id) { id }
      }`,
      { id: event.split('/').at(-1), keys: stripe.addAccount().credentials },
    );
    await player.goto(event);
    await press(player, 'Rejoindre la liste d’attente');
    await follow(player, 'Voir mon inscription');
    await api('mutation ($id: ID!) { cancelRegistration(id: $id) { id } }', { id: data.register.id });
    await player.reload();
    const options = player.getByRole('region', { name: 'Options' });
    await expect(options).toContainText('une fois la place confirmée');
    await press(player, 'Accepter la place');
    await expect(player.locator('#paiement')).toBeFocused();
    await options.getByRole('button', { name: /^Ajouter/ }).click();
    await press(options, 'Enregistrer les options');
    await expect(settlement(player)).toContainText('97 € à payer');

    await press(player, 'Payer autrement');
    await submitDialog(player, 'Confirmer la place');
    await expect(settlement(player)).toContainText(/97\s€ à payer.*Par virement/);
    await expect(player.locator('#paiement')).toBeFocused();
  });

  await test.step('a free game takes a donation, whose amount is asked for once', async () => {
    await player.goto(await createEvent('La Veillée', { acceptsDonations: true }, { priceCents: 0 }));
    await player.getByRole('button', { name: /^S’inscrire/ }).click();
    await follow(player, 'Voir mon billet');
    await press(player.getByRole('region', { name: 'Soutenir l’événement' }), 'Ajouter un don');
    await fill(player, { 'Montant en euros': '5' });
    await submitDialog(player, 'Enregistrer');
    await expect(settlement(player)).toContainText('5 € à payer');
    await expect(ledger(player)).toContainText('Don');
    await expect(ledger(player)).not.toContainText('à payer');
  });
});
