import { ADMIN, ALICE, BASILE, CHLOE, ORGANIZER } from '../../browser-tests/support/accounts';
import { COUNTESS, EVENT, INTRIGUE, MESSAGE, NOTARY } from '../../browser-tests/support/story';
import {
  fill,
  leaveEditor,
  openEvent,
  openMailedLink,
  press,
  pressInDialog,
  signIn,
  write,
} from '../support/actions';

const CAST = [
  { player: ALICE, role: COUNTESS, other: NOTARY },
  { player: BASILE, role: NOTARY, other: COUNTESS },
];

// Each step builds on the data left by the one before.
describe('from an empty site to a cast game', () => {
  it('creates the first superadmin', () => {
    cy.task<string>('setupLink').then((link) => cy.visit(link));
    fill(ADMIN);
    press('Créer le compte');
    cy.contains('Super Admin');
  });

  it('publishes an event', () => {
    signIn(ORGANIZER);
    cy.visit('/create-event');
    fill({ title: EVENT.title });
    press('Continuer');
    fill({ eventDate: EVENT.date, location: EVENT.location });
    press('Continuer');
    fill({ priceCents: '85,50', maxParticipants: '2' });
    press('Continuer');
    press('Créer l’événement');
    cy.contains('h1', EVENT.title);
  });

  for (const player of [ALICE, BASILE, CHLOE]) {
    it(`signs ${player.firstName} up and registers them`, () => {
      cy.visit('/auth?mode=signup');
      fill(player);
      press('Créer mon compte');
      openMailedLink(player, '/auth/verify');
      press('Confirmer mon adresse');
      cy.contains('button', 'Déconnexion');
      openEvent();
      press(player === CHLOE ? 'Rejoindre la liste d’attente' : 'S’inscrire');
      cy.contains(player === CHLOE ? 'position 1' : 'Votre inscription est confirmée');
    });
  }

  it('writes, casts and publishes', () => {
    signIn(ORGANIZER);
    openEvent();
    press('Personnages');
    for (const { player, role } of CAST) {
      press('Ajouter manuellement');
      fill({ name: role.name });
      pressInDialog('Créer le personnage');
      press('Ajouter un secret');
      write({ 'Secret 1': role.secret, 'Histoire personnelle': role.background });
      leaveEditor();
      cy.get(`[aria-label="Attribuer ${role.name}"]`).click();
      cy.get('[name="registrationId"]').select(`${player.firstName} ${player.lastName}`);
      pressInDialog('Sauvegarder');
    }

    press('Scénario');
    press('Ajouter une intrigue');
    fill({ title: INTRIGUE.title });
    pressInDialog('Créer l’intrigue');
    write({ Résolution: INTRIGUE.resolution });
    for (const { role } of CAST) {
      cy.contains('[role="group"]', 'Impliquer un personnage').find('select').select(role.name);
      write({ [`Ce que sait ${role.name}`]: role.part });
    }
    leaveEditor();

    press('Personnages');
    press('Publier les fiches');
    cy.contains('[role="dialog"] label', 'Fiche complète').click();
    pressInDialog('Publier');
    cy.contains('Les fiches sont à jour');
  });

  for (const { player, role, other } of CAST) {
    it(`shows ${player.firstName} their own sheet only`, () => {
      cy.viewport(375, 740);
      signIn(player);
      openMailedLink(player, '/sheet');
      cy.get('article')
        .should('contain', role.secret)
        .and('contain', role.part)
        .and('not.contain', other.secret);
    });
  }

  it('offers a freed seat to the waiting player', () => {
    signIn(BASILE);
    openEvent();
    press('Annuler mon inscription');
    pressInDialog('Annuler mon inscription');
    signIn(CHLOE);
    openEvent();
    press('Accepter la place');
    cy.contains('Votre inscription est confirmée');
  });

  it('sends a message to the participants', () => {
    signIn(ORGANIZER);
    openEvent();
    press('Messages');
    fill(MESSAGE);
    press('Envoyer');
    cy.contains('2 destinataires');
    cy.task('mailedLink', { to: CHLOE.email, holding: MESSAGE.content });
  });
});
