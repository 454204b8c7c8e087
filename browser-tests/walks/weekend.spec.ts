import { expect } from '@playwright/test';
import { ALICE, BASILE, ORGANIZER } from '../support/accounts.js';
import { confirm, field, fill, follow, openTab, press, submitDialog } from '../support/actions.js';
import { apiAs } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { waitForMail } from '../support/mailbox.js';
import { LEAVERS, MINORS, ticketSales } from './weekend/people.js';
import {
  addTier,
  applyAndPublish,
  createWeekend,
  eveningIn,
  openFromHome,
  setOpening,
} from './weekend/steps.js';

const TITLE = 'Les Feux de Valbrume';
const HERALD = 'Le Héraut';
const REVIEW = 'Le siège de nuit restera dans les mémoires.';

test('an organiser runs a weekend for 80, from the ticket sales to next year’s copy @one-width', async ({
  site,
  newPerson,
}) => {
  await site.createUser('organizer', ORGANIZER);
  for (const account of [ALICE, BASILE]) await site.createUser('player', account);
  await site.start();
  const [page, alice] = [await newPerson(), await newPerson()];
  const main = page.getByRole('main');
  const [team, basile] = [await apiAs(site.url, ORGANIZER), await apiAs(site.url, BASILE)];

  await openAs(page, `${site.url}/create-event`, ORGANIZER);
  const eventUrl = await createWeekend(page, TITLE);
  const id = eventUrl.split('/').at(-1);

  /** The server's clock is the real one, so time passes by moving the event. */
  async function startIn(hours: number): Promise<void> {
    const { errors } = await team(
      'mutation ($id: ID!, $eventDate: DateTime) { updateEvent(id: $id, input: { eventDate: $eventDate }) { id } }',
      { id, eventDate: new Date(Date.now() + hours * 3_600_000) },
    );
    expect(errors).toBeUndefined();
  }

  await test.step('two tiers are announced, one at an early price, and then opened', async () => {
    await openFromHome(page, eventUrl, 'Inscriptions et tarifs');
    await addTier(page, {
      Nom: 'PJ',
      'Prix en euros': '85',
      'Quota de places': '60',
      'Prix suivant, en euros': '95',
      'Changement de prix': eveningIn(30),
    });
    await addTier(page, { Nom: 'PNJ', 'Prix en euros': '30', 'Quota de places': '20' });
    await setOpening(page, eveningIn(5));
    await checkScreen(page, 'tiers');
    await alice.goto(eventUrl);
    const panel = alice.getByRole('region', { name: 'Inscription', exact: true });
    await expect(panel.getByRole('timer')).toContainText('Ouverture dans');
    await setOpening(page, '');
    await alice.reload();
    await expect(panel).toContainText(/85\s€95\s€ à partir du.*60\splaces restantes/s);
    await checkScreen(alice, 'early price');
  });

  await test.step('HelloAsso’s sales fill the PJ and PNJ tiers', async () => {
    await follow(page, 'Retour à la gestion');
    await main.getByRole('link', { name: /^Import/ }).click();
    await main
      .locator('input[type=file]')
      .setInputFiles({ name: 'helloasso.csv', mimeType: 'text/csv', buffer: ticketSales() });
    await expect(page.getByLabel(/Place PNJ/).locator(':checked')).toHaveText('PNJ');
    await press(main, 'Importer');
    await follow(main, 'Voir les participants');
    await expect(main.getByRole('button', { name: 'Confirmés (80)' })).toBeVisible();
    await expect(main).toContainText(/Payé\s5\s700\s€/);
  });

  await test.step('the home asks for the minors’ consents, and one comes on paper', async () => {
    await openFromHome(page, eventUrl, 'Obtenir 2\\sautorisations parentales');
    await expect(main.getByRole('rowheader')).toContainText([...MINORS]);
    await main.getByRole('link', { name: MINORS[0] }).click();
    await press(main, 'Enregistrer un accord sur papier');
    await fill(page.getByRole('dialog'), { 'Nom du responsable légal': 'Hélène Vaurenne' });
    await confirm(page, 'Enregistrer');
    await expect(main).not.toContainText('À régulariser');
  });

  await test.step('one character is written, and the rest of the game is generated', async () => {
    await page.goto(`${eventUrl}/characters`);
    await press(page, 'Ajouter manuellement');
    await fill(page, { 'Nom du personnage': HERALD, 'Histoire personnelle': 'Vous portez la trêve.' });
    await press(page, 'Créer le personnage');
    await expect(page.getByRole('button', { name: 'Ajouter un secret' })).toBeVisible();

    await page.goto(eventUrl);
    const enrichment = page.getByRole('region', { name: 'Enrichissement IA' });
    await enrichment.scrollIntoViewIfNeeded();
    await press(enrichment, 'Améliorer avec IA');
    await expect(page.getByRole('dialog')).toContainText('79 nouveaux personnages');
    await page.getByText('Options avancées').click();
    await field(page, 'Graine du tirage').fill('1');
    await press(page.getByRole('dialog'), 'Améliorer avec IA');
    await expect(page.getByText('L’écriture est terminée.')).toBeVisible({ timeout: 120_000 });
    await press(page, 'Tout accepter');
    await expect(page.getByRole('heading', { name: 'Relecture terminée' })).toBeVisible();
  });

  await test.step('everyone is cast, PNJ included, and gets a sheet', async () => {
    await openFromHome(page, eventUrl, 'Distribution');
    await openTab(page, 'Distribution');
    await press(main, 'Calculer une distribution');
    await expect(main.getByText('Optimal', { exact: true })).toBeVisible({ timeout: 60_000 });
    await applyAndPublish(page, '80 fiches vont partir');
    await expect(main).toContainText('80 rôles attribués sur 80');
  });

  await test.step('a buyer finds her seat on the event’s page, and reads her sheet', async () => {
    await openAs(alice, eventUrl, ALICE);
    await press(alice, 'C’est moi');
    await checkScreen(alice, 'claim on the event');
    await confirm(alice, 'Confirmer');
    const { data } = await team<{ event: { registrations: { sheets: { name: string }[] }[] } }>(
      'query ($id: ID!) { event(id: $id) { registrations { sheets { name } } } }',
      { id },
    );
    await expect(alice.getByRole('heading', { level: 1 })).toHaveText(
      data.event.registrations[0]!.sheets[0]!.name,
    );
  });

  await test.step('the generated reminder is sent', async () => {
    await page.goto(`${eventUrl}?tab=communications`);
    await expect(page.getByRole('region', { name: 'Inscription', exact: true })).toBeHidden();
    await openTab(page, 'Programmés');
    await follow(page, 'Modifier les rappels');
    await press(page.getByRole('list', { name: 'Rappels' }), 'Envoyer maintenant');
    await confirm(page, 'Envoyer');
    await waitForMail(site.outbox, ALICE.email, 'Domaine de Valbrume');
  });

  await test.step('two players drop out too late for a refund, and the one who waited steps in', async () => {
    const { data } = await basile<{ event: { tiers: { id: string }[] } }>(
      'query ($id: ID!) { event(id: $id) { tiers { id } } }',
      { id },
    );
    const waiting = await basile<{ register: { id: string } }>(
      'mutation ($id: ID!, $tierId: ID) { register(eventId: $id, tierId: $tierId) { id } }',
      { id, tierId: data.event.tiers[0]!.id },
    );
    await startIn(30);

    await openFromHome(page, eventUrl, 'Participants');
    for (const name of LEAVERS) await main.getByRole('checkbox', { name: `Sélectionner ${name}` }).check();
    await press(main, 'Désinscrire');
    await page.getByRole('checkbox', { name: 'À leur demande' }).check();
    await confirm(page, 'Annuler 2 inscriptions');
    await expect(main.getByRole('button', { name: 'Confirmés (78)' })).toBeVisible();
    const accepted = await basile(
      'mutation ($id: ID!) { acceptSeatOffer(registrationId: $id) { status } }',
      waiting.data.register,
    );
    expect(accepted).toEqual({ data: { acceptSeatOffer: { status: 'CONFIRMED' } } });

    await page.goto(`${eventUrl}/casting?tab=board`);
    await press(main, 'Réparer');
    await expect(main.getByRole('heading', { name: 'Personne ne change de rôle' })).toBeVisible();
    await applyAndPublish(page, '1 fiche va partir');
    await waitForMail(site.outbox, BASILE.email, '/sheet');

    await openFromHome(page, eventUrl, 'Paiements');
    await expect(main.locator('dt:text-is("Attendu") + dd')).toContainText(/5\s785\s€/);
    await expect(main.locator('dt:text-is("Reste à encaisser") + dd')).toContainText(/^85\s€/);
  });

  await test.step('the door flags what is missing, and lets everyone in', async () => {
    await openFromHome(page, eventUrl, 'Pointage');
    for (const [name, verdict] of [
      [MINORS[0], /tout est en ordre/],
      [MINORS[1], /dossier incomplet.*Autorisation parentale/],
      [`${BASILE.firstName} ${BASILE.lastName}`, /dossier incomplet.*85\s€/],
    ] as const) {
      await main.getByRole('searchbox').fill(name);
      await press(main, `Pointer ${name}`);
      await expect(main.getByRole('status', { name: 'Résultat du pointage' })).toContainText(verdict);
    }
    await expect(main).toContainText('3 arrivées sur 79');
  });

  await test.step('after the game, the team asks for ratings and reads one', async () => {
    await startIn(-50);
    await openFromHome(page, eventUrl, 'Avis');
    await follow(main, 'Écrire aux participants');
    await fill(page, { Sujet: 'Votre avis compte', Message: 'Notez le week-end sur sa page.' });
    await press(page, 'Envoyer à 79 personnes');
    await press(page, 'Envoyer maintenant');
    await waitForMail(site.outbox, ALICE.email, 'Votre avis compte');

    await alice.goto(eventUrl);
    await press(alice, 'Noter cet événement');
    await alice.getByRole('radio', { name: '4 sur 5' }).check();
    await field(alice, 'Votre avis').fill(REVIEW);
    await confirm(alice, 'Enregistrer');
    await openFromHome(page, eventUrl, 'Avis');
    await expect(main.getByRole('list', { name: 'Avis' })).toContainText(REVIEW);
  });

  await test.step('next year’s copy has the tiers and the story, and nobody', async () => {
    await follow(page, 'Retour à la gestion');
    await press(main, 'Dupliquer l’événement');
    await fill(page, { 'Titre de la copie': `${TITLE} II`, 'Nouvelle date': eveningIn(365) });
    await submitDialog(page, 'Créer la copie');
    await expect(page.getByRole('heading', { level: 1, name: `${TITLE} II` })).toBeVisible();
    const { data } = await team<{ event: { characters: unknown[] } }>(
      'query ($id: ID!) { event(id: $id) { visibility tiers { name quota } registrations { id } characters { name } } }',
      { id: /events\/([\w-]+)/.exec(page.url())?.[1] },
    );
    expect(data.event).toMatchObject({
      visibility: 'PRIVATE',
      tiers: [
        { name: 'PJ', quota: 60 },
        { name: 'PNJ', quota: 20 },
      ],
      registrations: [],
    });
    expect(data.event.characters).toHaveLength(80);
    expect(data.event.characters).toContainEqual({ name: HERALD });
  });
});
