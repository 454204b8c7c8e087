import { expect, type Locator, type Page } from '@playwright/test';
import { field, follow, openTab, press, signInToDemo, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { inDays } from '../support/dates.js';
import { demoApi } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { COUNTESS, MESSAGE } from '../support/story.js';

/** Runs operations as a demo account. Each gives its first field, and throws if it is refused. */
async function actAs(url: string, mailbox: string) {
  const api = await demoApi(url, mailbox);
  return async (operation: string): Promise<{ id: string; displayName: string }> => {
    const { data, errors } = await api<Record<string, { id: string; displayName: string }>>(operation);
    expect(errors).toBeUndefined();
    return Object.values(data)[0]!;
  };
}

async function arrive(page: Page, address: string, mailbox: string): Promise<Page> {
  await page.goto(address);
  await signInToDemo(page, mailbox);
  return page;
}

const list = (page: Page, name: string): Locator => page.getByRole('list', { name });

async function say(page: Page, text: string): Promise<void> {
  await field(page, 'Votre message').fill(text);
  await press(page, 'Envoyer');
  await expect(page.getByRole('log')).toContainText(text);
}

test('two players become contacts and talk, until one blocks the other', async ({ demo, newPerson }) => {
  const asSecond = await actAs(demo.url, 'joueur192');
  const { displayName } = await asSecond(
    'mutation { updateProfile(input: { username: "corbeau.192", bio: "Forgeronne.", profileVisibility: FELLOW_PLAYERS }) { displayName } }',
  );
  const first = await arrive(await newPerson(), `${demo.url}/user/contacts`, 'joueur191');
  await first.getByRole('searchbox').fill('@corbeau.192');
  await press(list(first, 'Résultats'), 'Ajouter à mes contacts');
  await expect(list(first, 'Demandes envoyées')).toContainText(displayName);

  const second = await arrive(await newPerson(), `${demo.url}/user/contacts`, 'joueur192');
  await press(list(second, 'Demandes reçues'), 'Accepter');
  await follow(list(second, 'Contacts'), 'Écrire');
  await say(second, 'On covoiture samedi ?');

  await first.goto(`${demo.url}/user/messages`);
  await expect(first.getByRole('tab', { name: /Conversations\s\(1\)/ })).toBeVisible();
  await list(first, 'Conversations').getByRole('link').click();
  await say(first, 'Avec plaisir.');
  await checkScreen(first, 'thread');
  await follow(first, 'Retour aux conversations');
  await expect(first.getByRole('tab', { name: 'Conversations', exact: true })).toBeVisible();

  await field(second, 'Votre message').fill('Un brouillon');
  await first.goto(`${demo.url}/user/contacts`);
  await first.getByRole('button', { name: displayName }).click();
  await expect(list(first, 'Contacts')).toContainText('Forgeronne.');
  await press(first, 'Bloquer');
  await submitDialog(first, 'Bloquer');
  await expect(list(first, 'Personnes bloquées')).toContainText(displayName);

  await expect(second.getByText('ne fait plus partie de vos contacts')).toBeVisible();
  await expect(second.getByRole('log')).toContainText('Avec plaisir.');
  await expect(field(second, 'Votre message')).toHaveValue('Un brouillon');
});

test('a player takes an offered seat, reads what the team sent, and rates the game', async ({
  demo,
  newPerson,
}) => {
  const asTeam = await actAs(demo.url, 'admin');
  const asRival = await actAs(demo.url, 'joueur193');
  const asPlayer = await actAs(demo.url, 'joueur194');
  const title = 'La Nuit des Lanternes';
  const { id } = await asTeam(
    `mutation { createEvent(input: { title: "${title}", eventDate: "${inDays(30)}", maxParticipants: 1, priceCents: 4250, visibility: RESTRICTED }) { id } }`,
  );
  const register = `mutation { register(eventId: "${id}") { id } }`;
  await asRival(register);
  const waiting = await asPlayer(register);

  const rival = await arrive(await newPerson(), `${demo.url}/user/registrations`, 'joueur193');
  const seat = rival.getByRole('listitem').filter({ hasText: title });
  await press(seat, 'Annuler mon inscription');
  await submitDialog(rival, 'Annuler mon inscription');
  await expect(seat.getByText('Annulé', { exact: true })).toBeVisible();

  const page = await arrive(await newPerson(), `${demo.url}/user/registrations`, 'joueur194');
  const registration = page.getByRole('listitem').filter({ hasText: title });
  await expect(registration).toContainText(/Place proposée42,50\s€/);
  await press(registration, 'Accepter la place');
  await expect(registration).toContainText('Place confirmée');

  const character = await asTeam(
    `mutation { createCharacter(eventId: "${id}", input: { name: "${COUNTESS.name}", secrets: ["${COUNTESS.secret}"] }) { id } }`,
  );
  await asTeam(`mutation {
    assignCharacter(characterId: "${character.id}", registrationId: "${waiting.id}") { id }
    publishSheets(eventId: "${id}") { id }
    sendCommunication(input: { eventId: "${id}", recipientType: PARTICIPANTS, subject: "${MESSAGE.subject}", content: "${MESSAGE.content}" }) { id }
  }`);

  await test.step('the sheet is unread until it is opened', async () => {
    await page.goto(`${demo.url}/user/characters`);
    const role = page.getByRole('listitem').filter({ hasText: title });
    await expect(role).toContainText('Fiche non lue');
    await expect(role).not.toContainText(COUNTESS.secret);
    await follow(role, COUNTESS.name);
    await expect(page.getByRole('article')).toContainText(COUNTESS.secret);
    await page.goBack();
    await expect(role).not.toContainText('Fiche non lue');
  });

  await test.step('reading clears the counts, and the team can be answered', async () => {
    await page.goto(`${demo.url}/user/messages`);
    await page.getByRole('tab', { name: /Notifications\s\(\d+\)/ }).click();
    await expect(page.getByRole('tab', { name: 'Notifications', exact: true })).toBeVisible();
    await openTab(page, 'Annonces');
    const announcement = list(page, 'Annonces').getByRole('listitem').filter({ hasText: title });
    await expect(announcement).toContainText('Nouveau');
    await announcement.getByText(MESSAGE.subject).click();
    await expect(announcement).not.toContainText('Nouveau');
    await checkScreen(page, 'announcement');
    await follow(announcement, 'Écrire à l’équipe');
    await say(page, 'Faut-il une lanterne ?');
  });

  await test.step('once it is over, a rating feeds the average', async () => {
    await asTeam(`mutation { updateEvent(id: "${id}", input: { eventDate: "${inDays(-1)}" }) { id } }`);
    await page.goto(`${demo.url}/dashboard`);
    await expect(page).toHaveURL(`${demo.url}/player/dashboard`);
    const average = page.locator('dl > div').filter({ hasText: 'Note moyenne' });
    await expect(average).toContainText('—');
    await page.getByRole('region', { name: 'À faire' }).getByRole('link', { name: title }).click();
    await press(page, 'Donner mon avis');
    await press(page, 'Enregistrer');
    await expect(page.getByText('Choisissez une note')).toBeVisible();
    await page.getByRole('radio', { name: '4 sur 5' }).check();
    await submitDialog(page, 'Enregistrer');
    await expect(list(page, 'Historique').getByRole('img', { name: '4 sur 5' })).toBeVisible();
    await expect(average).toHaveText('Note moyenne4 / 5');
  });
});
