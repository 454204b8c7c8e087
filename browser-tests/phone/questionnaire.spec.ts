import { expect } from '@playwright/test';
import { field, fill, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

test('an organiser builds a questionnaire, and a player answers it and books a meal', async ({
  demo,
  newPerson,
}) => {
  // Unlisted, and with accounts whose screens no other test reads: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  const created = await api<{ createEvent: { id: string } }>(
    'mutation { createEvent(input: { title: "La Veillée", visibility: RESTRICTED }) { id } }',
  );
  const { id } = created.data.createEvent;
  await api(`mutation {
    createQuestion(eventId: "${id}", input: { kind: SINGLE_CHOICE, label: "Transport", choices: ["Train", "Voiture"] }) { id }
    createOption(eventId: "${id}", input: { name: "Dîner", priceCents: 1250, stock: 5, maxPerPerson: 2 }) { id }
  }`);

  await test.step('a question depends on an earlier one, and cannot move before it', async () => {
    const page = await newPerson();
    await openAs(page, `${demo.url}/events/${id}/manage/questionnaire`, demoAccount('superadmin'));
    await press(page, 'Ajouter une question');
    await fill(page, { Question: 'Ville de départ' });
    await page.getByRole('checkbox', { name: 'Réponse obligatoire' }).check();
    await field(page, 'Condition').selectOption('Transport');
    await page.getByRole('checkbox', { name: 'Voiture' }).check();
    await submitDialog(page, 'Ajouter la question');
    const second = page.getByRole('list', { name: 'Questions' }).getByRole('listitem').nth(1);
    await expect(second).toContainText(/Ville de départ.*Obligatoire.*Voiture/s);
    await press(second, 'Monter Ville de départ');
    await expect(second.getByRole('alert')).toBeVisible();
  });

  const registered = await (
    await demoApi(demo.url, 'joueur187')
  )<{ register: { id: string } }>(`mutation { register(eventId: "${id}") { id } }`);
  const page = await newPerson();
  await openAs(page, `${demo.url}/registrations/${registered.data.register.id}`, demoAccount('joueur187'));

  await test.step('it appears with its condition, and is then required', async () => {
    const answers = page.getByRole('region', { name: 'Questionnaire' });
    const town = field(answers, 'Ville de départ');
    await answers.getByRole('radio', { name: 'Train' }).check();
    await expect(town).toHaveCount(0);
    await answers.getByRole('radio', { name: 'Voiture' }).check();
    await press(answers, 'Enregistrer les réponses');
    await expect(town).toHaveAttribute('aria-invalid', 'true');
    await checkScreen(page, 'answers');
    await town.fill('Quimper');
    await press(answers, 'Enregistrer les réponses');
    await expect(answers.getByRole('definition')).toHaveText(['Voiture', 'Quimper']);
  });

  await test.step('an option comes off the stock', async () => {
    const options = page.getByRole('region', { name: 'Options' });
    await options.getByRole('button', { name: 'Ajouter' }).dblclick();
    await press(options, 'Enregistrer les options');
    await expect(options).toContainText(/Encore 3\sdisponibles.*Total des options25\s€/s);
  });
});
