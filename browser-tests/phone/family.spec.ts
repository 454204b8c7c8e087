import { expect } from '@playwright/test';
import { field, fill, follow, press, signInToDemo } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { inDays } from '../support/dates.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { waitForMail } from '../support/mailbox.js';

const bornYearsAgo = (years: number): string => `${new Date().getFullYear() - years}-01-01`;

test('a minor answers and gets a guardian’s consent, and a parent registers a child', async ({
  demo,
  newPerson,
}) => {
  const api = await demoApi(demo.url, 'admin');
  const eventDate = inDays(30);
  const { data } = await api<{ createEvent: { id: string } }>(
    'mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }',
    { input: { title: 'L’École des corsaires', eventDate, visibility: 'PUBLIC' } },
  );
  const { id } = data.createEvent;
  const { errors } = await api(
    `mutation ($id: ID!) {
      updateEvent(id: $id, input: { minimumAge: 10, contentWarnings: ["Noyade"] }) { id }
      pj: createTier(eventId: $id, input: { name: "PJ", priceCents: 0 }) { id }
      pnj: createTier(eventId: $id, input: { name: "PNJ", priceCents: 0 }) { id }
      createQuestion(eventId: $id, input: { kind: SHORT_TEXT, label: "Surnom", isRequired: true }) { id }
    }`,
    { id },
  );
  expect(errors).toBeUndefined();
  const page = await newPerson();
  const parent = await newPerson();
  const panel = page.getByRole('region', { name: 'Inscription' });
  const toDo = page.getByRole('region', { name: 'Reste à faire' });

  await test.step('the tier chosen outlives signing in, and the birth date is asked', async () => {
    await page.goto(`${demo.url}/events/${id}`);
    await expect(page.getByRole('main')).toContainText(/10\sans.*Noyade/);
    await panel.getByRole('radio', { name: 'PNJ' }).check();
    await expect(page).toHaveURL(/tier=/);
    await follow(panel, 'J’ai déjà un compte');
    await signInToDemo(page, 'joueur151');
    await press(panel, 'S’inscrire (PNJ) - Gratuit');
    await field(panel, 'Date de naissance').fill(bornYearsAgo(15));
    await press(panel, 'S’inscrire (PNJ) - Gratuit');
  });

  await test.step('the questionnaire and the consent leave the to-do list', async () => {
    await follow(panel, 'Remplir le questionnaire');
    await expect(field(page, 'Surnom')).toBeInViewport();
    await expect(toDo.getByRole('listitem')).toHaveCount(2);
    await expect(page.getByRole('img', { name: 'Code QR du billet' })).toBeVisible();
    await checkScreen(page, 'registration');
    await fill(page, { Surnom: 'Mousse' });
    await press(page, 'Enregistrer les réponses');
    await expect(toDo.getByRole('listitem')).toHaveCount(1);
    await fill(page, { 'Adresse e-mail du responsable légal': 'tutrice@example.org' });
    await press(page, 'Envoyer la demande');

    const { link } = await waitForMail(demo.outbox, 'tutrice@example.org', '/consent');
    await parent.goto(link);
    await expect(parent.getByRole('main')).toContainText(/École des corsaires.*Noyade/);
    await fill(parent, { 'Vos prénom et nom': 'Anne Dieuleveut' });
    await press(parent, 'J’autorise sa participation');
    await expect(parent.getByRole('main')).toContainText('votre accord est enregistré');
    await page.reload();
    await expect(page.getByRole('region', { name: 'Autorisation parentale' })).toContainText(
      'Anne Dieuleveut',
    );
    await expect(toDo).toHaveCount(0);
  });

  await test.step('a parent adds a child while registering them', async () => {
    await openAs(parent, `${demo.url}/events/${id}`, demoAccount('joueur152'));
    await press(parent, 'Inscrire mon enfant');
    const dialog = parent.getByRole('dialog');
    await fill(dialog, {
      'Prénom de l’enfant': 'Zélie',
      'Nom de l’enfant': 'Surcouf',
      'Date de naissance': bornYearsAgo(12),
    });
    await press(dialog, 'Continuer');
    await dialog.getByRole('radio', { name: /^PJ/ }).check();
    await checkScreen(parent, 'register a child');
    await press(dialog, 'Inscrire Zélie (PJ) - Gratuit');
    await expect(parent.getByRole('region', { name: 'Zélie' })).toContainText('Place confirmée');
  });

  // Off the demo's public lists, which other tests read.
  await api('mutation ($id: ID!) { updateEvent(id: $id, input: { visibility: RESTRICTED }) { id } }', { id });
});
