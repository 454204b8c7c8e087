import { expect } from '@playwright/test';
import { field, fill, openTab, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const CLUE = 'La lettre brûlée';

test('a writer shares a clue on purpose only, and gives one PNJ role to two people', async ({
  demo,
  newPerson,
}) => {
  // Unlisted, and with accounts whose screens no other test reads: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  const create = async (call: string): Promise<string> =>
    (await api<{ made: { id: string } }>(`mutation { made: ${call} { id } }`)).data.made.id;
  const id = await create('createEvent(input: { title: "La Ronde de nuit", visibility: RESTRICTED })');
  const createRole = (name: string): Promise<string> =>
    create(`createCharacter(eventId: "${id}", input: { name: "${name}", kind: NON_PLAYER })`);
  await createRole('Le guet');
  const join = async (mailbox: string): Promise<{ player: typeof api; seatId: string; name: string }> => {
    const player = await demoApi(demo.url, mailbox);
    const { data } = await player<{ register: { id: string; user: { displayName: string } } }>(
      `mutation { register(eventId: "${id}") { id user { displayName } } }`,
    );
    return { player, seatId: data.register.id, name: data.register.user.displayName };
  };
  const [first, second] = [await join('joueur163'), await join('joueur164')];
  const handouts = async (): Promise<unknown> =>
    (await first.player<{ event: { handouts: object[] } }>(`{ event(id: "${id}") { handouts { text } } }`))
      .data.event.handouts;

  const page = await newPerson();
  await openAs(page, `${demo.url}/events/${id}/characters?tab=documents`, demoAccount('superadmin'));
  const dialog = page.getByRole('dialog');
  const question = page.getByRole('alertdialog');

  await test.step('a new clue saves itself, and is flagged while nobody reads it', async () => {
    await press(page, 'Créer un document');
    await fill(dialog, { Titre: CLUE });
    await field(dialog, 'Type').selectOption('Indice');
    await press(dialog, 'Créer');
    const editor = page.getByRole('dialog', { name: 'Modifier le document' });
    await fill(editor, { Texte: 'Rendez-vous au phare.' });
    await submitDialog(page, 'Terminé');
    await expect(page.getByRole('list', { name: 'Documents' })).toContainText(
      /Personne ne le lit.*Rendez-vous au phare/s,
    );
  });

  await test.step('its readers get it only once that is confirmed', async () => {
    await press(page, `Choisir qui le lit\u00a0: ${CLUE}`);
    await dialog.getByRole('radio', { name: 'Tout le monde' }).check();
    await press(dialog, 'Appliquer');
    await expect(question).toContainText('tout le monde');
    await press(question, 'Revenir');
    await dialog.getByRole('radio', { name: 'Les participants' }).check();
    await checkScreen(page, 'document readers');
    expect(await handouts()).toEqual([]);
    await press(dialog, 'Appliquer');
    await press(question, 'Partager');
    await expect(page.getByText(/Lu par\s: tous les participants/)).toBeVisible();
    expect(await handouts()).toEqual([{ text: 'Rendez-vous au phare.' }]);
  });

  await test.step('a PNJ role gains two players, then loses one', async () => {
    await openTab(page, 'Fiches');
    await press(page, 'Attribuer Le guet');
    const players = dialog.getByRole('list', { name: 'Interprètes' }).getByRole('listitem');
    for (const { name } of [first, second]) {
      await field(dialog, 'Personne à ajouter').selectOption(name);
      await press(dialog, 'Ajouter');
      await expect(players.filter({ hasText: name })).toBeVisible();
    }
    await field(players.filter({ hasText: second.name }), 'Joué au').selectOption('FEMALE');
    await expect(players).toHaveCount(2);
    await press(dialog, `Retirer ${first.name}`);
    await press(question, 'Retirer');
    await expect(players).toHaveCount(1);
    await submitDialog(page, 'Terminé');
    await expect(page.getByRole('list', { name: 'Fiches' })).toContainText(
      `Joué par ${second.name}, au féminin`,
    );
  });

  await test.step('someone with two roles is shown the way to the second', async () => {
    const wolfId = await createRole('Le loup');
    await create(
      `assignCharacter(characterId: "${wolfId}", registrationId: "${second.seatId}", keepOthers: true)`,
    );
    await create(`publishSheets(eventId: "${id}")`);
    const player = await newPerson();
    await openAs(player, `${demo.url}/events/${id}/sheet`, demoAccount('joueur164'));
    await press(player.getByRole('navigation', { name: 'Rôles' }), 'Le loup');
    await expect(player.getByRole('heading', { name: 'Le loup' })).toBeInViewport();
  });
});
