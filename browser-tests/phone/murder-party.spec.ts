import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { textOfPdf } from '../../server/test/harness/pdf.js';
import { field, openTab, press, submitDialog } from '../support/actions.js';
import { recordResponses } from '../support/api.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { EVENT_TITLE } from '../support/routes.js';

/** Played by joueur7, whose inbox no other test reads. */
const ROLE = 'Claude Aubertin';
const OBJECT = 'Une petite clé de cuivre';
const CLUE = 'Un M à grande boucle';
const CLUE_TEXT = 'une seule main a écrit les deux';
const NOTE = 'Le coffret est ouvert, personne ne compare les écritures.';

async function readPdf(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent('download');
  await press(page, button);
  return textOfPdf(await readFile(await (await download).path()));
}

/** As when a phone wakes, which spares the wait for the next poll. */
async function wake(page: Page): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

test('the murder party runs from its envelopes to a reveal', async ({ demo, newPerson }) => {
  const [organizer, master, player, other] = [
    await newPerson(),
    await newPerson(),
    await newPerson(),
    await newPerson(),
  ];
  await openAs(organizer, `${demo.url}/user/events`, demoAccount('orga'));
  const eventUrl =
    demo.url + (await organizer.getByRole('link', { name: EVENT_TITLE, exact: true }).getAttribute('href'));
  const sentToPlayer = await recordResponses(player);
  const sentToOther = await recordResponses(other);

  await test.step('the organiser prints the envelopes and the cards', async () => {
    await organizer.goto(`${eventUrl}/manage`);
    await organizer.getByRole('link', { name: /^Régie/ }).click();
    await openTab(organizer, 'Outils');
    expect(await readPdf(organizer, 'Liste des enveloppes')).toMatch(
      new RegExp(`${ROLE}.{0,300}${OBJECT}`, 'i'),
    );
    const cards = await readPdf(organizer, 'Cartes des objets et indices');
    expect(cards).toContain('au bout d’un lacet goudronné');
    expect(cards, 'the game master’s note').not.toContain('Prise sur le corps');
    await organizer.close();
  });

  await test.step('a player reads their object, and not the clue that is held back', async () => {
    await openAs(player, `${eventUrl}/sheet`, demoAccount('joueur7'));
    await expect(player.getByText('au bout d’un lacet goudronné')).toBeVisible();
    expect(sentToPlayer.join()).toContain(OBJECT);
    expect(sentToPlayer.join()).not.toContain(CLUE);
  });

  await test.step('the game master finds a secret, and writes a note that outlives a reload', async () => {
    await openAs(master, `${eventUrl}/run?tab=search`, demoAccount('mj'));
    await master.getByRole('searchbox').fill('manteau de ville');
    const hit = master
      .getByRole('list', { name: 'Résultats' })
      .getByRole('link', { name: new RegExp(`^${ROLE}`) })
      .first();
    await hit.click();
    await expect(master.getByRole('heading', { level: 1 })).toHaveText(ROLE);
    await press(master, 'Retour à la régie');
    await expect(hit).toBeFocused();

    await openTab(master, 'Journal');
    await field(master, 'Note pour l’équipe').fill(NOTE);
    await master.reload();
    await press(master, 'Ajouter la note');
    const toast = await master.getByText('Note ajoutée.').boundingBox();
    const tabs = await master.getByRole('tablist', { name: 'Régie' }).boundingBox();
    expect(toast && tabs && tabs.y - toast.y - toast.height, 'room above the tabs').toBeGreaterThan(0);
    await expect(master.getByRole('list', { name: 'Journal' })).toContainText(NOTE);
    await expect(field(master, 'Note pour l’équipe')).toHaveValue('');
  });

  await test.step('they reveal the clue, and the log says who got it', async () => {
    await openTab(master, 'Révélations');
    await expect(master.getByRole('region', { name: 'Autres documents' })).toContainText(`Lu par ${ROLE}`);
    await press(master, `Remettre ${CLUE}`);
    await master.getByRole('checkbox', { name: ROLE }).check();
    await press(master, 'Continuer (1)');
    await expect(master.getByRole('list', { name: 'Personnages choisis' })).toContainText(ROLE);
    await submitDialog(master, 'Remettre');
    await expect(master.getByRole('region', { name: 'Déjà remis' })).toContainText(`Reçu par ${ROLE}`);
    await checkScreen(master, 'reveals');

    await openTab(master, 'Journal');
    await expect(master.getByRole('list', { name: 'Journal' }).getByRole('listitem').first()).toContainText(
      new RegExp(`Remise.*${CLUE}.*${ROLE} \\((?!fiche)`),
    );
    await checkScreen(master, 'game log');
  });

  await test.step('the open sheet picks it up, with a notification, and no other sheet does', async () => {
    await wake(player);
    await expect(player.getByText('Vous venez de recevoir')).toContainText(CLUE);
    await press(player, 'Lire');
    await expect(player.getByText(CLUE_TEXT)).toBeInViewport();
    await player.getByRole('link', { name: /^Messages/ }).click();
    await openTab(player, 'Notifications');
    await player.getByRole('link', { name: 'Un document vous est remis' }).click();
    await expect(player.getByText(CLUE_TEXT)).toBeVisible();

    await openAs(other, `${eventUrl}/sheet`, demoAccount('joueur8'));
    await expect(other.getByRole('heading', { name: 'Livret des convives' })).toBeVisible();
    expect(sentToOther.join()).toContain('Livret des convives');
    expect(sentToOther.join()).not.toContain(CLUE);
  });

  await test.step('taken back, it leaves the sheet', async () => {
    await openTab(master, 'Révélations');
    await press(master, `Reprendre ${CLUE}`);
    await submitDialog(master, 'Reprendre');
    await expect(master.getByRole('region', { name: 'À révéler' })).toContainText(CLUE);
    await wake(player);
    await expect(player.getByText(CLUE_TEXT)).toHaveCount(0);
  });
});
