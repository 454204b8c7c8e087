import type { Letter } from '../users/mail-users.js';

/** Tells the owner of a change to their credentials, in case it was not theirs. */
export function securityLetter(subject: string, fact: string): Letter {
  return {
    subject,
    paragraphs: [fact, 'Si ce n’était pas vous, changez votre mot de passe sans attendre et prévenez-nous.'],
    action: { label: 'Nous contacter', path: '/contact' },
  };
}
