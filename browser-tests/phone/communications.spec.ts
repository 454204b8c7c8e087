import { expect } from '@playwright/test';
import { field, fill, openTab, press, submitDialog } from '../support/actions.js';
import { checkScreen } from '../support/check-screen.js';
import { demoAccount, demoApi, openAs } from '../support/demo.js';
import { test } from '../support/fixtures.js';
import { readMails, waitForMail } from '../support/mailbox.js';

const YEAR = new Date().getFullYear() + 1;
const [SEATED, WAITING] = ['joueur168', 'joueur169'];

test('a team writes to a segment, undoes, schedules and cancels, and a player unsubscribes', async ({
  demo,
  newPerson,
}) => {
  // Unlisted, and with accounts whose screens no other test reads: the demo is shared.
  const api = await demoApi(demo.url, 'superadmin');
  const { data } = await api<{ createEvent: { id: string } }>(`mutation { createEvent(input: {
    title: "Le Dernier Bac", visibility: RESTRICTED, eventDate: "${YEAR}-06-12T18:00:00Z", maxParticipants: 1
  }) { id } }`);
  const { id } = data.createEvent;
  for (const player of [SEATED, WAITING]) {
    const asPlayer = await demoApi(demo.url, player);
    expect((await asPlayer(`mutation { register(eventId: "${id}") { id } }`)).errors).toBeUndefined();
  }
  const mailsTo = async (player: string): Promise<string> =>
    (await readMails(demo.outbox, demoAccount(player).email)).join('\n');

  const page = await newPerson();
  const composer = page.getByRole('tabpanel', { name: 'Rédiger' });
  const text = composer.getByRole('textbox', { name: 'Message' });
  const bar = page.getByRole('complementary', { name: 'Envois en cours' });
  await openAs(page, `${demo.url}/events/${id}?tab=communications&view=compose`, demoAccount('superadmin'));

  await test.step('a send is undone, mended, and reaches its segment alone', async () => {
    await field(composer, 'Destinataires').selectOption('SEGMENT');
    await field(composer, 'Liste d’attente').check();
    await field(composer, 'Confirmée').uncheck();
    await fill(composer, { Sujet: 'Sujet erroné' });
    await text.fill('Patience pour ');
    await press(composer, 'Insérer une variable\u00a0: Message');
    await press(composer, 'Titre de l’événement');
    await expect(composer.getByRole('region', { name: 'Aperçu' })).toContainText(
      'Patience pour Le Dernier Bac',
    );
    await checkScreen(page, 'composer');
    await press(composer, 'Envoyer à 1\u00a0personne');
    await press(bar, 'Annuler l’envoi');

    await expect(field(composer, 'Sujet')).toHaveValue('Sujet erroné');
    await fill(composer, { Sujet: 'Votre tour viendra' });
    await press(composer, 'Envoyer à 1\u00a0personne');
    await press(bar, 'Envoyer maintenant');
    await waitForMail(demo.outbox, demoAccount(WAITING).email, 'Patience pour Le Dernier Bac');
    expect(await mailsTo(WAITING)).not.toContain('Sujet erroné');
  });

  await test.step('a message outlives a reload, is scheduled, then cancelled', async () => {
    await fill(composer, { Sujet: 'Dans une semaine' });
    await text.fill('Préparez vos bottes.');
    await field(composer, 'Envoi').selectOption('AT');
    await fill(composer, { 'Date et heure': '2020-01-01T10:00' });
    await press(composer, 'Programmer');
    await expect(composer).toContainText('Ce moment est déjà passé');
    await fill(composer, { 'Date et heure': `${YEAR}-06-01T10:00` });
    await expect(composer).not.toContainText('Ce moment est déjà passé');

    await field(composer, 'Envoi').selectOption('BEFORE');
    await fill(composer, { Heure: '09:30' });
    await page.reload();
    await expect(text).toHaveText('Préparez vos bottes.');
    await press(composer, 'Programmer');
    await expect(field(composer, 'Sujet')).toHaveValue('');

    await openTab(page, 'Programmés');
    const waiting = page.getByRole('region', { name: 'Messages programmés' });
    await expect(waiting).toContainText(new RegExp(`5 juin ${YEAR} à 9\\sh\\s30`));
    await press(waiting, 'Annuler');
    await submitDialog(page, 'Annuler l’envoi');
    await expect(page.getByRole('region', { name: 'Annulés ou non envoyés' })).toContainText(
      'Dans une semaine',
    );
  });

  await test.step('who has unsubscribed is not mailed the next announcement', async () => {
    const mailbox = await newPerson();
    await mailbox.goto(/http:\S+\/unsubscribe\/\S+/.exec(await mailsTo(WAITING))?.[0] ?? '');
    await press(mailbox, 'Me désabonner');
    await expect(mailbox.getByRole('heading')).toHaveText('Vous ne recevez plus les annonces par e-mail');

    await openTab(page, 'Rédiger');
    await field(composer, 'Destinataires').selectOption('SEGMENT');
    await field(composer, 'Liste d’attente').check();
    await fill(composer, { Sujet: 'Le bac est réparé' });
    await text.fill('Il traverse à nouveau.');
    await expect(composer).toContainText(/2\sdestinataires, dont 1 aussi par e-mail/);
    await press(composer, 'Envoyer à 2\u00a0personnes');
    await press(bar, 'Envoyer maintenant');
    await waitForMail(demo.outbox, demoAccount(SEATED).email, 'Le bac est réparé');
    expect(await mailsTo(SEATED)).not.toContain('Votre tour viendra');
    expect(await mailsTo(WAITING)).not.toContain('Le bac est réparé');

    await openAs(mailbox, `${demo.url}/user/messages?tab=announcements`, demoAccount(WAITING));
    await expect(mailbox.getByText('Le bac est réparé')).toBeVisible();
  });
});
