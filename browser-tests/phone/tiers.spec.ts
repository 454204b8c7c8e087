import { expect } from '@playwright/test';
import { field, press } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const inHours = (hours: number): string => new Date(Date.now() + hours * 3_600_000).toISOString();

const UPDATE_EVENT =
  'mutation ($id: ID!, $input: UpdateEventInput!) { updateEvent(id: $id, input: $input) { id } }';
const CREATE_TIER =
  'mutation ($id: ID!, $input: CreateTierInput!) { createTier(eventId: $id, input: $input) { tiers { id } } }';

test('tiers open after a countdown, one needs a code, and a raised quota serves its waiting list', async ({
  demo,
  newPerson,
}) => {
  const api = await demoApi(demo.url, 'admin');
  async function asTeam(operation: string, variables: object) {
    const { data, errors } = await api<Record<string, { id: string; tiers: { id: string }[] }>>(
      operation,
      variables,
    );
    expect(errors).toBeUndefined();
    return Object.values(data)[0]!;
  }
  const { id } = await asTeam('mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }', {
    input: { title: 'Le Siège de Montfaucon', eventDate: inHours(720), visibility: 'RESTRICTED' },
  });
  const { tiers } = await asTeam(CREATE_TIER, { id, input: { name: 'PJ', priceCents: 8500, quota: 1 } });
  const tierId = tiers[0]!.id;
  await asTeam(CREATE_TIER, { id, input: { name: 'PNJ', priceCents: 0 } });
  await asTeam(CREATE_TIER, { id, input: { name: 'Cuisine', priceCents: 1000, accessCode: 'MARMITE' } });
  await asTeam(CREATE_TIER, { id, input: { name: 'Archers', priceCents: 4000, quota: 0 } });
  await asTeam(UPDATE_EVENT, { id, input: { registrationOpensAt: inHours(2) } });

  await test.step('the countdown ignores a wrong clock, and unlocks the form that was filled in', async () => {
    const page = await newPerson();
    const panel = page.getByRole('region', { name: 'Inscription' });
    await page.clock.install({ time: inHours(48) });
    // Without the poll, nothing but the countdown can refresh the panel.
    await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
    await openAs(page, `${demo.url}/events/${id}`, demoAccount('joueur161'));
    await expect(panel.getByRole('timer')).toContainText(/Ouverture dans(1\sh|2\sh0\smin)/);
    await expect(page.getByRole('region', { name: 'Informations' })).toContainText('De 0 € à 85 €');
    await expect(panel.getByRole('radio')).toHaveCount(3);
    await panel.getByRole('radio', { name: 'Cuisine' }).check();
    await field(panel, 'Code d’accès').fill('chaudron');
    await expect(panel.getByRole('button')).toBeDisabled();
    await checkScreen(page, 'countdown');

    await asTeam(UPDATE_EVENT, { id, input: { registrationOpensAt: inHours(-1) } });
    await page.clock.fastForward('02:00:00');
    await press(panel, 'S’inscrire (Cuisine) - 10 €');
    await expect(field(panel, 'Code d’accès')).toHaveAccessibleDescription(/n’est pas le bon/);
    await expect(field(panel, 'Code d’accès')).toBeFocused();
    await expect(field(panel, 'Code d’accès')).toHaveValue('chaudron');
    await field(panel, 'Code d’accès').fill('marmite');
    await page.keyboard.press('Enter');
    await expect(panel).toContainText('Votre inscription est confirmée. Tarif : Cuisine. Prix : 10 €.');
    await expect(panel).toBeInViewport({ ratio: 1 });
  });

  await test.step('a full tier has a waiting list of its own', async () => {
    await asTeam('mutation ($id: ID!, $tierId: ID) { register(eventId: $id, tierId: $tierId) { id } }', {
      id,
      tierId,
    });
    const page = await newPerson();
    const panel = page.getByRole('region', { name: 'Inscription' });
    await openAs(page, `${demo.url}/events/${id}`, demoAccount('joueur162'));
    await panel.getByRole('radio', { name: /^PJ.*Complet/ }).check();
    await expect(panel).toContainText('Une seule inscription par personne');
    await press(panel, 'Rejoindre la liste d’attente (PJ) - 85 €');
    await expect(panel).toContainText('position 1 pour le tarif « PJ »');

    await asTeam('mutation ($tierId: ID!) { updateTier(id: $tierId, input: { quota: 2 }) { id } }', {
      tierId,
    });
    await page.goto(`${demo.url}/user/registrations`);
    const registration = page.getByRole('listitem').filter({ hasText: 'Le Siège de Montfaucon' });
    await expect(registration).toContainText(/Place proposée.*Tarif\s: PJ/);
    await press(registration, 'Accepter la place');
    await expect(registration).toContainText('Place confirmée');
  });
});
