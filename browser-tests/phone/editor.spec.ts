import { expect } from '@playwright/test';
import { field, fill, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

// Not `newPerson`, whose page may log no error: this one loses its network.
test('a writer’s text survives a rename, a lost connection, a conflict and a regret', async ({
  demo,
  page,
}) => {
  // Unlisted: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  const create = async (call: string): Promise<string> =>
    (await api<{ made: { id: string } }>(`mutation { made: ${call} { id } }`)).data.made.id;
  const eventId = await create('createEvent(input: { title: "La Dernière Marée", visibility: RESTRICTED })');
  const id = await create(`createCharacter(eventId: "${eventId}", input: { name: "Soizic" })`);
  const otherId = await create(`createCharacter(eventId: "${eventId}", input: { name: "Armand" })`);
  const stored = async (): Promise<unknown> =>
    (await api<{ character: object }>(`{ character(id: "${id}") { background costume } }`)).data.character;

  await openAs(page, `${demo.url}/events/${eventId}/characters/${id}`, demoAccount('superadmin'));
  const story = field(page, 'Histoire personnelle');
  const saved = page.getByText('Enregistré', { exact: true });
  const firstText = `Vous êtes {né|née|né·e} chez @[Armand](${otherId}).`;

  await test.step('a mention and a mark save themselves', async () => {
    await story.pressSequentially('Vous êtes {né|née}');
    await expect(page.getByText('il faut trois formes')).toBeVisible();
    await story.press('Backspace');
    await story.pressSequentially('|né·e} chez @arm');
    await page.getByRole('option', { name: 'Armand' }).tap();
    await story.pressSequentially('.');
    await expect.poll(stored).toMatchObject({ background: firstText });
    await checkScreen(page, 'character editor');
  });

  await test.step('text typed offline outlives a reload, and the mention follows a rename', async () => {
    await api(`mutation { updateCharacter(id: "${otherId}", input: { name: "Armel" }) { id } }`);
    await page.route('**/graphql', (route) =>
      route.request().postData()?.includes('updateCharacter') ? route.abort() : route.continue(),
    );
    await fill(page, { Costume: 'Un ciré jaune.' });
    await expect(page.getByText('Hors ligne')).toBeVisible();
    await page.reload();
    await expect(field(page, 'Costume')).toHaveText('Un ciré jaune.');
    await expect(story).toHaveText('Vous êtes né|née|né·e chez Armel.');
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(saved).toBeVisible();
    expect(await stored()).toMatchObject({ background: firstText, costume: 'Un ciré jaune.' });
  });

  await test.step('two writers on one text lose neither version', async () => {
    await api(`mutation { updateCharacter(id: "${id}", input: { costume: "Des sabots." }) { id } }`);
    await fill(page, { Costume: 'Un châle noir.' });
    await press(page, 'Comparer les versions');
    await expect(page.getByRole('dialog')).toContainText(/Un châle noir.*Des sabots/);
    await submitDialog(page, 'Garder les deux');
    await expect.poll(stored).toMatchObject({ costume: 'Des sabots.\n\nUn châle noir.' });

    await api(`mutation { updateCharacter(id: "${id}", input: { costume: "Une coiffe." }) { id } }`);
    await fill(page, { Costume: 'Un long manteau de laine grise.' });
    await press(page, 'Comparer les versions');
    await submitDialog(page, 'Prendre l’autre');
    const history = () =>
      api(`{ textHistory(eventId: "${eventId}", itemId: "${id}", limit: 2) { items { text } } }`);
    await expect.poll(async () => JSON.stringify(await history())).toMatch(/Une coiffe\..*manteau de laine/);
  });

  await test.step('the history gives back a text that was wiped', async () => {
    await story.fill('Oubli.');
    await expect.poll(stored).toMatchObject({ background: 'Oubli.' });
    await press(page, 'Historique');
    const latest = page.getByRole('list', { name: 'Versions' }).getByRole('listitem').first();
    await expect(latest.getByRole('deletion').first()).toContainText('Vous êtes');
    await checkScreen(page, 'history');
    await press(latest, 'Restaurer le texte d’avant');
    await expect(story).toContainText('chez Armel');
    await expect.poll(stored).toMatchObject({ background: firstText });
  });
});
