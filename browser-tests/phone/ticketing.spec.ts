import { expect } from '@playwright/test';
import { field, fill, follow, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const PLAYERS = ['joueur191', 'joueur192', 'joueur193', 'joueur194'];

test('an organiser sets a tier, selects, draws lots and offers a seat', async ({ demo, newPerson }) => {
  // Unlisted, and by an account whose screens no other test reads: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  const { data } = await api<{ createEvent: { id: string } }>(
    'mutation { createEvent(input: { title: "Le Grand Tirage", visibility: RESTRICTED }) { id } }',
  );
  const { id } = data.createEvent;
  await api(`mutation { updateEvent(id: "${id}", input: { registrationMode: SELECTION }) { id } }`);

  const page = await newPerson();
  const main = page.getByRole('main');
  const question = page.getByRole('alertdialog');
  const tiers = page.getByRole('region', { name: 'Tarifs' });
  const rows = page.getByRole('list', { name: 'Participants' }).getByRole('listitem');
  const first = rows.filter({ hasText: 'joueur191@' });
  await openAs(page, `${demo.url}/events/${id}/manage`, demoAccount('superadmin'));

  await test.step('a bad quota shows beside its field', async () => {
    await follow(main, 'Inscriptions et tarifs');
    await expect(tiers).toContainText('Un seul prix suffit');
    await press(main, 'Ajouter un tarif');
    await fill(page, { Nom: 'PJ', 'Prix en euros': '85,50', 'Quota de places': '-2' });
    await press(page, 'Créer le tarif');
    await expect(field(page, 'Quota de places')).toHaveAccessibleDescription(/nombre entier/);
    await fill(page, { 'Quota de places': '2' });
    await submitDialog(page, 'Créer le tarif');
    await expect(tiers).toContainText(/PJ.*85,50\s€.*0\splace prise sur 2/s);
  });

  await test.step('a candidate is accepted', async () => {
    for (const player of PLAYERS)
      await (
        await demoApi(demo.url, player)
      )(`mutation { register(eventId: "${id}") { id } }`);
    await follow(main, 'Retour à la gestion');
    await follow(main, 'Participants');
    await press(main, 'Liste');
    await first.getByRole('button', { name: 'Accepter' }).click();
    await press(question, 'Accepter la candidature');
    await expect(first).toContainText(/PJ.*Place confirmée/s);
    await expect(first.locator(':focus')).toContainText('joueur191@');
    await expect(main).toContainText('En attente (3)');
    await checkScreen(page, 'candidates');
  });

  await test.step('the others are drawn, with offers paused', async () => {
    await follow(main, 'Retour à la gestion');
    await follow(main, 'Inscriptions et tarifs');
    await press(main, 'Modifier les règles');
    await page.getByRole('radio', { name: 'Tirage au sort' }).check();
    await page.getByRole('checkbox', { name: 'Mettre en pause' }).check();
    await submitDialog(page, 'Sauvegarder');
    await press(main, 'Tirer au sort');
    await press(question, 'Tirer au sort');
    await expect(main).toContainText(/sur 3\scandidatures.*Graine du tirage[\da-f]{16}/s);
    await expect(tiers).toContainText(/2\splaces prises sur 2/);
    await follow(main, 'Voir le résultat');
    await expect(rows.filter({ hasText: /1 au tirage/ })).toContainText('Place confirmée');
  });

  await test.step('a freed seat waits for a manual offer, which moves the list', async () => {
    const second = rows.filter({ hasText: /2 au tirage/ });
    const third = rows.filter({ hasText: /3 au tirage/ });
    await first.getByRole('button', { name: 'Annuler l’inscription' }).click();
    await press(question, 'Annuler l’inscription');
    await expect(third).toContainText(/Liste d’attente, nº\s2/);
    await second.getByRole('button', { name: 'Proposer une place' }).click();
    await expect(question).toContainText(/réservée jusqu’au \S+ \d/);
    await press(question, 'Proposer la place');
    await expect(second).toContainText(/Réponse attendue avant le.*Place proposée/s);
    await expect(third).toContainText(/Liste d’attente, nº\s1/);
    await expect(main).toContainText('Liste d’attente (1)');
  });
});
