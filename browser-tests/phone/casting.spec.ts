import { expect, type Locator, type Page } from '@playwright/test';
import { follow, openTab, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';

const [CAPTAIN, COOK, LOOKOUT] = ['La Capitaine', 'Le Coq', 'La Vigie'] as const;
const SECRET = 'Vous avez vendu la cargaison.';

type Api = Awaited<ReturnType<typeof demoApi>>;
type Seat = { id: string; name: string; api: Api };

async function mutate<Made = { id: string }>(api: Api, mutation: string): Promise<Made> {
  const { data, errors } = await api<{ made: Made }>(`mutation { made: ${mutation} }`);
  expect(errors).toBeUndefined();
  return data.made;
}

interface Game {
  id: string;
  /** Registers a player, who gives these wishes. */
  join: (mailbox: string, choices?: string[], refusals?: string[]) => Promise<Seat>;
}

async function createGame(url: string): Promise<Game> {
  // Unlisted, by an account with no quota and whose screens no other test reads: the demo is shared.
  const team = await demoApi(url, 'superadmin');
  const { id } = await mutate(
    team,
    'createEvent(input: { title: "La Mutinerie", visibility: RESTRICTED }) { id }',
  );
  const ids = new Map<string, string>();
  for (const name of [CAPTAIN, COOK, LOOKOUT]) {
    const input = `{ name: "${name}", isPublic: true, secrets: ["${name === CAPTAIN ? SECRET : 'Vous dormiez.'}"] }`;
    ids.set(name, (await mutate(team, `createCharacter(eventId: "${id}", input: ${input}) { id }`)).id);
  }
  await mutate(team, `updateCasting(eventId: "${id}", areWishesOpen: true) { id }`);
  const idsOf = (names: string[]): string => JSON.stringify(names.map((name) => ids.get(name)));

  return {
    id,
    async join(mailbox, choices, refusals = []) {
      const api = await demoApi(url, mailbox);
      const seat = await mutate<{ id: string; user: { displayName: string } }>(
        api,
        `register(eventId: "${id}") { id user { displayName } }`,
      );
      if (choices) {
        const input = `{ choiceIds: ${idsOf(choices)}, refusalIds: ${idsOf(refusals)} }`;
        await mutate(api, `saveWishes(registrationId: "${seat.id}", input: ${input}) { id }`);
      }
      return { id: seat.id, name: seat.user.displayName, api };
    },
  };
}

/** Ends with the captain, the cook and the lookout, in that order. */
async function rank(page: Page): Promise<void> {
  for (const name of [LOOKOUT, COOK, CAPTAIN]) await press(page, `Choisir : ${name}`);
  const ranking = page.getByRole('list', { name: 'Classement' }).getByRole('listitem');
  const handle = (name: string): Locator => page.getByRole('button', { name: `Déplacer ${name}` });

  await ranking.nth(1).evaluate((row) => row.scrollIntoView({ block: 'center' }));
  await handle(CAPTAIN).hover();
  await page.mouse.down();
  await expect(handle(CAPTAIN)).toHaveAttribute('aria-pressed', 'true');
  await handle(LOOKOUT)
    .evaluate((target) => target.getBoundingClientRect().toJSON() as DOMRect)
    .then(({ x, y, width, height }) => page.mouse.move(x + width / 2, y + height / 2, { steps: 4 }));
  await expect(page.getByText(`${CAPTAIN} : position 1 sur 3.`)).toBeAttached();
  await page.mouse.up();
  await expect(ranking).toContainText([CAPTAIN, LOOKOUT, COOK]);

  await handle(COOK).press('Space');
  // Said once the rows are measured. The sensor then listens to the arrows from a timer.
  await expect(page.getByText(`${COOK} : position 3 sur 3.`, { exact: true })).toBeAttached();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.keyboard.press('ArrowUp');
  await expect(page.getByText(`${COOK} : position 2 sur 3.`)).toBeAttached();
  await page.keyboard.press('Space');
  await expect(ranking).toContainText([CAPTAIN, COOK, LOOKOUT]);

  await checkScreen(page, 'wishes');
  await press(page, 'Enregistrer les vœux');
  await expect(page.getByText('Dernier enregistrement')).toBeVisible();
}

async function publish(page: Page): Promise<void> {
  await press(page, 'Publier les fiches');
  await page.getByRole('radio', { name: 'Fiche complète' }).check();
  await press(page.getByRole('dialog'), 'Publier');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('wishes become published sheets, and a dropout is repaired', async ({ demo, newPerson }) => {
  const { id, join } = await createGame(demo.url);
  const eventUrl = `${demo.url}/events/${id}`;
  const ranker = await join('joueur141');
  const leaver = await join('joueur142', [COOK, CAPTAIN]);
  const refuser = await join('joueur143', [LOOKOUT], [CAPTAIN]);
  const [player, organizer] = [await newPerson(), await newPerson()];
  const main = organizer.getByRole('main');
  const sheetTitle = player.getByRole('heading', { level: 1 });
  const figure = (label: string): Locator => main.locator(`dt:text-is("${label}") + dd p`).first();
  const row = ({ name }: Seat): Locator =>
    main
      .getByRole('list', { name: 'Qui joue qui' })
      .getByRole('listitem')
      .filter({ has: organizer.getByText(name, { exact: true }) });

  await test.step('a player ranks by drag and by keyboard', async () => {
    await openAs(player, `${eventUrl}/wishes`, demoAccount('joueur141'));
    await rank(player);
  });

  await test.step('the organiser solves, breaks a rule by hand, and solves around a pin', async () => {
    await openAs(organizer, `${eventUrl}/characters?tab=sheets`, demoAccount('superadmin'));
    await follow(main, 'Distribuer selon les vœux');
    await openTab(organizer, 'Distribution');
    await press(main, 'Calculer une distribution');
    await expect(figure('Résultat')).toHaveText('Optimal');
    await expect(figure('Coût')).toHaveText('3');
    await expect(row(ranker)).toContainText(`${CAPTAIN}1er choix`);

    await press(main, `Changer : ${refuser.name}`);
    const option = organizer.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Règle enfreinte' });
    await expect(option).toContainText(new RegExp(`^${CAPTAIN}.*Coût \\+1\\s002${ranker.name}`));
    await submitDialog(organizer, `Choisir : ${CAPTAIN}`);
    await expect(figure('Coût')).toHaveText('1 005');
    await expect(row(refuser)).toContainText('Règle enfreinte');
    await expect(main.getByRole('button', { name: 'Appliquer' })).toBeDisabled();

    await press(main, `Épingler : ${leaver.name}`);
    await press(main, 'Recalculer autour des épingles');
    await expect(figure('Coût')).toHaveText('3');
    await expect(row(leaver)).toContainText(`Épingle sur « ${COOK} »`);
    await expect(row(refuser)).toContainText(`Dans la nº 1 : « ${CAPTAIN} »`);
    await checkScreen(organizer, 'proposal');
  });

  await test.step('the sheets follow each applying and undoing', async () => {
    await press(main, 'Appliquer');
    await follow(main, 'Passer à la publication');
    // The board names the player too.
    await expect(main).toContainText('Fiches (3)');
    await expect(main).toContainText(ranker.name);
    await organizer.goBack();
    await press(main, 'Annuler l’application');
    await expect(main.getByRole('button', { name: 'Appliquer' })).toBeEnabled();
    await organizer.goForward();
    await expect(main).toContainText('Fiches (3)');
    expect(await main.textContent()).not.toContain(ranker.name);
    await organizer.goBack();
    await press(main, 'Appliquer');
    await follow(main, 'Passer à la publication');
    await expect(main).toContainText('Fiches (3)');
  });

  await test.step('the player has no sheet until it is published', async () => {
    await player.goto(`${eventUrl}/sheet`);
    await expect(sheetTitle).toHaveText('Aucune fiche pour le moment');
    await publish(organizer);
    const read = player.waitForResponse((response) =>
      /MarkSheetRead/.test(response.request().postData() ?? ''),
    );
    await player.reload();
    await expect(sheetTitle).toHaveText(CAPTAIN);
    await read;
  });

  await test.step('a newcomer replaces a dropout, by moving a player who knows a secret', async () => {
    await mutate(leaver.api, `cancelRegistration(id: "${leaver.id}") { id }`);
    const newcomer = await join('joueur144', [CAPTAIN], [COOK, LOOKOUT]);
    await organizer.goBack();
    await expect(main.getByRole('list', { name: 'À réparer' })).toHaveText(
      `${newcomer.name} n’a pas de personnage.`,
    );
    await press(main, 'Réparer');
    await expect(main.getByRole('list', { name: 'Changements' }).getByRole('listitem')).toContainText([
      `${ranker.name} quitte « ${CAPTAIN} » pour « ${COOK} ».`,
      `${newcomer.name} reçoit « ${CAPTAIN} ».`,
    ]);
    await expect(main).toContainText(SECRET);
    await checkScreen(organizer, 'recast');

    await press(main, 'Appliquer');
    await expect(organizer.getByRole('alertdialog')).toContainText('1 personne perd aussitôt sa fiche');
    await submitDialog(organizer, 'Appliquer');
    await follow(main, 'Passer à la publication');
    await publish(organizer);
    await player.reload();
    await expect(sheetTitle).toHaveText(COOK);
  });
});
