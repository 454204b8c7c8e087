import { describeDatabase } from '../adapters/database/open-database.js';
import { keepRelease } from '../adapters/kept-releases.js';
import { startBackupSchedule } from '../app/backup-schedule.js';
import { logError } from '../app/log-error.js';
import { logCrashes } from '../app/log.js';
import { startServer } from '../app/start-server.js';
import { startWorker } from '../app/worker.js';
import { readSettings } from '../kernel/config.js';
import { Context, type Services } from '../kernel/context.js';
import { CLIENT_DIRECTORY } from '../kernel/paths.js';
import { issueSetupLink } from '../modules/roles/index.js';
import { stopSignal } from './stop-signal.js';

async function prepareDemo(services: Services): Promise<void> {
  const { DEMO_NOTICE, loadDemo } = await import('../demo/load-demo.js');
  await loadDemo(services);
  console.log(DEMO_NOTICE);
}

export async function serve({ demo = false }: { demo?: boolean }): Promise<void> {
  const { services, announceStop, stop } = await startServer(readSettings({ demo }), {
    prepare: demo ? prepareDemo : undefined,
  });
  logCrashes(services.log);
  const stopped = stopSignal();
  const stopWorker = startWorker(services);
  const stopBackups = startBackupSchedule(services);
  // Nothing needs it before the next upgrade, so the start does not wait.
  const kept = keepRelease(services.config.dataDir, CLIENT_DIRECTORY).catch((error: unknown) =>
    logError(services.log, 'keeping the release failed', error),
  );
  try {
    const setupLink = await new Context(services).transaction(issueSetupLink);
    console.log(`Base de données : ${describeDatabase(services.config)}.`);
    console.log(services.mailer.description);
    if (setupLink)
      console.log(`\nCréez le premier super administrateur avec ce lien à usage unique :\n${setupLink}`);
    console.log(`\nCoulisses est prêt : ${services.config.publicUrl}`);
    await stopped;
  } finally {
    announceStop();
    await stopBackups();
    await kept;
    await stopWorker();
    await stop();
  }
}
