import type { Command } from 'commander';
import { openServices } from '../app/open-services.js';
import { startWorker } from '../app/worker.js';
import { readSettings } from '../kernel/config.js';
import { stopSignal } from './stop-signal.js';

async function work(): Promise<void> {
  const services = await openServices(readSettings());
  const stopped = stopSignal();
  const stopWorker = startWorker(services);
  console.log(services.mailer.description);
  console.log('Les tâches de fond tournent.');
  await stopped;
  await stopWorker();
  await services.close();
}

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description('exécute seulement les tâches de fond, en renfort de « serve » sur un serveur PostgreSQL')
    .action(work);
}
