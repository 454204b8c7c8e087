import type { Logger } from 'pino';
import { backupStore } from '../adapters/backup/backup-store.js';
import { brevoGateway } from '../adapters/brevo.js';
import { storedSecretKey } from '../adapters/data-directory.js';
import { migrate } from '../adapters/database/migrate.js';
import { type Database, openDatabase } from '../adapters/database/open-database.js';
import { imageTool } from '../adapters/images.js';
import { openJobQueue } from '../adapters/job-queue.js';
import { modelTool } from '../adapters/llm/model-tool.js';
import { createMailer } from '../adapters/mailer.js';
import { matcher } from '../adapters/matching/matcher.js';
import { paymentTool } from '../adapters/payments/payment-tool.js';
import { pdfTool } from '../adapters/pdf/pdf-tool.js';
import { spreadsheetTool } from '../adapters/spreadsheet/spreadsheet-tool.js';
import { zipTool } from '../adapters/zip.js';
import { type Clock, systemClock } from '../kernel/clock.js';
import type { Config, Settings } from '../kernel/config.js';
import type { Services } from '../kernel/context.js';
import { RequestMeter } from '../kernel/request-meter.js';
import { migrations } from '../migrations/index.js';
import { backUpBeforeUpgrade } from './back-up-before-upgrade.js';
import { createLog } from './log.js';
import { product } from './modules.js';

export interface OpenServices extends Services {
  appliedMigrations: string[];
  close: () => Promise<void>;
}

export function openProductDatabase(settings: Settings, log: Logger): Promise<Database> {
  return openDatabase(settings, { entities: product.entities, migrations }, log);
}

export async function configOf(settings: Settings): Promise<Config> {
  return {
    ...settings,
    publicUrl: settings.publicUrl ?? `http://localhost:${settings.port}`,
    secretKey: settings.secretKey ?? (await storedSecretKey(settings.dataDir)),
  };
}

/** Opens and migrates the database, then everything that rests on it. */
export async function openServices(settings: Settings, clock: Clock = systemClock): Promise<OpenServices> {
  const log = createLog(settings);
  const database = await openProductDatabase(settings, log);
  try {
    const { dataSource } = database;
    const config = await configOf(settings);
    const saved = await backUpBeforeUpgrade({ dataSource, config }, clock.now());
    if (saved) console.log(`Sauvegarde avant la mise à jour : ${saved}`);
    const appliedMigrations = await migrate(dataSource);
    const jobNames = product.jobs.map(({ name }) => name);
    const jobQueue = await openJobQueue(dataSource, jobNames);
    return {
      config,
      clock,
      log,
      dataSource,
      jobQueue,
      backups: backupStore({ dataSource, config }),
      mailer: createMailer(settings),
      sms: settings.sms ? brevoGateway(settings.sms) : null,
      images: imageTool,
      spreadsheets: spreadsheetTool,
      pdfs: pdfTool,
      zips: zipTool,
      models: modelTool,
      matcher,
      payments: paymentTool(settings.paymentAddresses, clock),
      requests: new RequestMeter(clock.now()),
      reactions: product.reactions,
      appliedMigrations,
      close: () => jobQueue.close().finally(() => database.close()),
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
