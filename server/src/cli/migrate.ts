import type { Command } from 'commander';
import { openServices } from '../app/open-services.js';
import { readSettings } from '../kernel/config.js';

async function migrate(): Promise<void> {
  const { appliedMigrations, close } = await openServices(readSettings());
  await close();
  for (const name of appliedMigrations) console.log(`Migration appliquée : ${name}`);
  console.log('La base de données est à jour.');
}

export function addMigrateCommand(program: Command): void {
  program.command('migrate').description('met la base de données à jour, puis s’arrête').action(migrate);
}
