import { createInterface } from 'node:readline/promises';
import { openServices } from '../app/open-services.js';
import { readSettings } from '../kernel/config.js';
import { Context } from '../kernel/context.js';
import { SetupError } from '../kernel/errors.js';
import { randomToken } from '../kernel/secrets.js';
import { ROLES } from '../kernel/viewer.js';
import { createUser } from '../modules/roles/index.js';

const ROLE_NAMES = ROLES.join(', ').toLowerCase();

export type UserOptions = Partial<Record<'email' | 'firstName' | 'lastName' | 'password' | 'role', string>>;

async function ask(question: string, flag: string): Promise<string> {
  if (!process.stdin.isTTY) throw new SetupError(`L’option ${flag} est obligatoire.`);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  try {
    return await terminal.question(`${question} : `);
  } catch {
    throw new SetupError('\nCréation interrompue.');
  } finally {
    terminal.close();
  }
}

export async function create(options: UserOptions): Promise<void> {
  const role = ROLES.find((name) => name === (options.role ?? 'player').toUpperCase());
  if (!role) throw new SetupError(`L’option --role doit valoir l’un de ces rôles : ${ROLE_NAMES}.`);
  const services = await openServices(readSettings());
  try {
    const account = {
      email: options.email ?? (await ask('Adresse e-mail', '--email')),
      firstName: options.firstName ?? (await ask('Prénom', '--first-name')),
      lastName: options.lastName ?? (await ask('Nom', '--last-name')),
      password: options.password ?? randomToken().slice(0, 20),
    };
    await createUser(new Context(services), account, role);
    console.log(`Compte créé pour ${account.email}, avec le rôle ${role.toLowerCase()}.`);
    if (options.password === undefined)
      console.log(`Mot de passe, affiché une seule fois : ${account.password}`);
  } finally {
    await services.close();
  }
}
