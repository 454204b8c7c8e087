import 'reflect-metadata';
import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { Refusal, SetupError } from '../kernel/errors.js';
import { MANIFEST_FILE } from '../kernel/paths.js';
import { addDoctorCommand } from './doctor.js';
import { frenchCommand } from './french-command.js';
import { addImportCommand } from './import-inspect.js';
import { addMigrateCommand } from './migrate.js';
import { addServeCommand } from './serve.js';
import { addUserCommand } from './user-create.js';
import { addWorkerCommand } from './worker.js';

const { version } = JSON.parse(readFileSync(MANIFEST_FILE, 'utf8')) as { version: string };

const program = frenchCommand('coulisses')
  .description('Coulisses, la plateforme des jeux de rôle grandeur nature.')
  .version(version, '-V, --version', 'affiche la version');
for (const add of [
  addServeCommand,
  addWorkerCommand,
  addMigrateCommand,
  addUserCommand,
  addImportCommand,
  addDoctorCommand,
]) {
  add(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode;
  } else if (error instanceof SetupError || error instanceof Refusal) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
