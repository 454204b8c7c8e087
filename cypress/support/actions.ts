import type { Account } from '../../browser-tests/support/accounts';
import { EVENT } from '../../browser-tests/support/story';

export function press(text: string): void {
  cy.contains('button:visible, a:visible', text).click();
}

export function pressInDialog(text: string): void {
  cy.get('[role$="dialog"]').contains('button', text).click();
  cy.get('[role$="dialog"]').should('not.exist');
}

/** Types in fields, found by their `name`. */
export function fill(values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    cy.get(`form [name="${name}"]`).clear();
    cy.get(`form [name="${name}"]`).type(value);
  }
}

/** Types in the story's editors, found by their labels. */
export function write(texts: Record<string, string>): void {
  for (const [label, text] of Object.entries(texts))
    cy.contains('label', label).parent().find('[contenteditable="true"]').type(text);
}

export function leaveEditor(): void {
  cy.contains('[role="status"]', /^Enregistré$/);
  cy.go('back');
}

export function openMailedLink({ email }: Account, holding: string): void {
  cy.task<string>('mailedLink', { to: email, holding }).then((link) => cy.visit(link));
}

export function signIn({ email, password }: Account): void {
  cy.clearAllCookies();
  cy.visit('/auth');
  fill({ email, password });
  cy.get('form').submit();
  cy.contains('button', 'Déconnexion');
}

export function openEvent(): void {
  cy.visit('/events');
  press(EVENT.title);
  cy.contains('h1', EVENT.title);
}
