import { readFileSync } from 'node:fs';
import { SetupError } from '../kernel/errors.js';
import { MANIFEST_FILE } from '../kernel/paths.js';
import { ROLES } from '../kernel/viewer.js';
import type { Choices } from '../modules/transfer/index.js';
import { frenchCommand } from './french-command.js';
import type { UserOptions } from './user-create.js';

function oneOf(flag: string, ...values: string[]): (value: string) => string {
  return (value) => {
    if (!values.includes(value)) throw new SetupError(`L’option ${flag} doit valoir ${values.join(' ou ')}.`);
    return value;
  };
}

const { version } = JSON.parse(readFileSync(MANIFEST_FILE, 'utf8')) as { version: string };

/** Each command loads when it runs: the application takes seconds to load, and help should not wait for it. */
export const program = frenchCommand('coulisses')
  .description('Coulisses, la plateforme des jeux de rôle grandeur nature.')
  .version(version, '-V, --version', 'affiche la version');

program
  .command('serve')
  .description('migre la base, puis sert le site, l’API et les tâches de fond')
  .option('--demo', 'charge une association fictive (par défaut dans ./data-demo)')
  .action(async (options: { demo?: boolean }) => (await import('./serve.js')).serve(options));

program
  .command('worker')
  .description('exécute seulement les tâches de fond, en renfort de « serve » sur un serveur PostgreSQL')
  .action(async () => (await import('./worker.js')).work());

program
  .command('migrate')
  .description('met la base de données à jour, puis s’arrête')
  .action(async () => (await import('./migrate.js')).migrate());

program
  .command('backup')
  .description('écrit toute la base de données, fichiers joints compris, dans un fichier')
  .argument('<fichier>', 'sauvegarde à écrire')
  .option('--force', 'remplace le fichier s’il existe')
  .action(async (path: string, options: { force?: boolean }) =>
    (await import('./backup.js')).backup(path, options),
  );

program
  .command('restore')
  .description('charge une sauvegarde dans une base vide, intégrée ou PostgreSQL')
  .argument('<fichier>', 'sauvegarde à lire')
  .action(async (path: string) => (await import('./restore.js')).restore(path));

program
  .command('user')
  .description('gère les comptes')
  .command('create')
  .description('crée un compte déjà confirmé ; dans un terminal, demande ce qui manque')
  .option('--email <adresse>', 'adresse de connexion')
  .option('--first-name <prénom>', 'prénom')
  .option('--last-name <nom>', 'nom')
  .option('--role <rôle>', `${ROLES.join(', ').toLowerCase()} (player par défaut)`)
  .option('--password <secret>', 'mot de passe (généré et affiché par défaut)')
  .action(async (options: UserOptions) => (await import('./user-create.js')).create(options));

program
  .command('import')
  .description('lit des fichiers de participants')
  .command('inspect')
  .description('affiche en JSON les personnes lues dans un fichier, sans rien enregistrer')
  .argument('<fichier>', 'fichier CSV, TSV ou XLSX')
  .option(
    '--date-order <ordre>',
    'day-first (jour/mois) ou month-first (mois/jour) ; par défaut, d’après le fichier, sinon day-first',
    oneOf('--date-order', 'day-first', 'month-first'),
  )
  .option(
    '--decimal-mark <signe>',
    'comma (virgule) ou point ; par défaut, d’après le fichier, sinon comma',
    oneOf('--decimal-mark', 'comma', 'point'),
  )
  .action(async (path: string, choices: Partial<Choices>) =>
    (await import('./import-inspect.js')).inspect(path, choices),
  );

program
  .command('cast')
  .description('calcule la meilleure distribution des rôles d’après un fichier de vœux, sans base de données')
  .argument(
    '<fichier>',
    'CSV, TSV ou XLSX : des titres, puis un joueur par ligne, suivi de ses choix dans l’ordre',
  )
  .option('--json', 'affiche le résultat en JSON')
  .action(async (path: string, options: { json?: boolean }) =>
    (await import('./cast.js')).cast(path, options),
  );

program
  .command('doctor')
  .description('vérifie les réglages, la base de données et l’envoi des e-mails')
  .action(async () => (await import('./doctor.js')).doctor());
