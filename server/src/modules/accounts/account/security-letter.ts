import type { Letter } from '../users/mail-users.js';

/** Tells the owner of a change to their credentials, in case it was not theirs. */
export function securityLetter(subject: string, fact: string): Letter {
  return {
    subject,
    paragraphs: [
      fact,
      'Si ce n’était pas vous, choisissez sans attendre un autre mot de passe avec «\u00a0Mot de passe oublié\u00a0». Si vous n’avez plus accès à votre compte, écrivez-nous.',
    ],
    action: { label: 'Nous contacter', path: '/contact' },
  };
}
