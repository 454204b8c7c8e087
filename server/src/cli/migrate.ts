import { openServices } from '../app/open-services.js';
import { readSettings } from '../kernel/config.js';

export async function migrate(): Promise<void> {
  const { appliedMigrations, close } = await openServices(readSettings());
  await close();
  for (const name of appliedMigrations) console.log(`Migration appliquée : ${name}`);
  console.log('La base de données est à jour.');
}
