import { logCrashes } from '../app/log.js';
import { openServices } from '../app/open-services.js';
import { startWorker } from '../app/worker.js';
import { readSettings } from '../kernel/config.js';
import { stopSignal } from './stop-signal.js';

export async function work(): Promise<void> {
  const services = await openServices(readSettings());
  logCrashes(services.log);
  const stopped = stopSignal();
  const stopWorker = startWorker(services);
  console.log(services.mailer.description);
  console.log('Les tâches de fond tournent.');
  await stopped;
  await stopWorker();
  await services.close();
}
