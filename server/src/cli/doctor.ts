import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DirectoryInUse } from '../adapters/database/directory-lock.js';
import { clusterDirectory } from '../adapters/database/embedded-engine.js';
import { pendingMigrations } from '../adapters/database/migrate.js';
import { describeDatabase } from '../adapters/database/open-database.js';
import { createMailer } from '../adapters/mailer.js';
import { createLog } from '../app/log.js';
import { configOf, openProductDatabase } from '../app/open-services.js';
import { readSettings, type Settings } from '../kernel/config.js';
import { messageOf } from '../kernel/errors.js';
import { counted } from '../kernel/french.js';
import { CLIENT_DIRECTORY } from '../kernel/paths.js';
import { type ProviderSetup, readProviderSetup } from '../modules/ai/index.js';
import { Mail } from '../modules/mail/index.js';
import { checkActivity } from './check-activity.js';
import { checkDisk, checkExposure, checkMetrics } from './check-host.js';
import { checkProvider, type Finding } from './check-provider.js';

/** With the provider in force, when the database tells it. */
type DatabaseReport = [finding: Finding, provider?: ProviderSetup | null, warnings?: Finding[]];

function checkPages(): Finding {
  return existsSync(join(CLIENT_DIRECTORY, 'index.html'))
    ? ['ok', 'Les pages du site sont construites.']
    : ['échec', 'Les pages du site ne sont pas construites : lancez « npm run build ».'];
}

function checkAddress({ publicUrl, smtpUrl, port }: Settings): Finding {
  if (!publicUrl && port === 0)
    return [
      'attention',
      'Avec PORT=0, le port change à chaque démarrage : les liens des e-mails déjà envoyés ne mènent plus au site.',
    ];
  return publicUrl || !smtpUrl
    ? ['ok', `Les liens des e-mails mènent à ${publicUrl ?? `http://localhost:${port}`}.`]
    : ['attention', 'Sans PUBLIC_URL, les liens des e-mails ne fonctionnent que sur cette machine.'];
}

async function checkMail(settings: Settings): Promise<Finding> {
  const mailer = createMailer(settings);
  try {
    await mailer.verify();
    return [settings.smtpUrl ? 'ok' : 'attention', mailer.description];
  } catch (error) {
    return ['échec', `Les e-mails ne peuvent pas partir (${messageOf(error)}).`];
  }
}

/** Only a real SMS, which is billed, would prove the account. */
function checkSms({ sms }: Settings): Finding {
  return [
    'ok',
    sms
      ? `Les SMS sont confiés à Brevo (${new URL(sms.baseUrl).host}), au nom de ${sms.sender}. La clé n’a pas été essayée.`
      : 'Sans BREVO_API_KEY, aucun SMS ne part.',
  ];
}

async function inspectDatabase(settings: Settings): Promise<DatabaseReport> {
  const database = await openProductDatabase(settings, createLog(settings));
  try {
    const name = `La base de données (${describeDatabase(settings)})`;
    const { length: pending } = await pendingMigrations(database.dataSource);
    if (pending > 0) {
      return [
        ['attention', `${name} attend ${counted(pending, 'migration')} : lancez « coulisses migrate ».`],
      ];
    }
    const db = database.dataSource.manager;
    const queued = await db.countBy(Mail, { status: 'QUEUED' });
    return [
      ['ok', `${name} est à jour, avec ${counted(queued, 'e-mail')} en attente d’envoi.`],
      await readProviderSetup({ db, config: await configOf(settings) }),
      await checkActivity(db, settings),
    ];
  } finally {
    await database.close();
  }
}

async function checkDatabase(settings: Settings): Promise<DatabaseReport> {
  if (!settings.databaseUrl && !existsSync(clusterDirectory(settings.dataDir))) {
    const sentence = `Aucune base dans ${settings.dataDir} : vérifiez DATA_DIR, sinon le premier démarrage la créera.`;
    return [['attention', sentence], null];
  }
  try {
    return await inspectDatabase(settings);
  } catch (error) {
    return error instanceof DirectoryInUse
      ? [['attention', 'La base intégrée n’a pas été examinée : un autre processus Coulisses l’utilise.']]
      : [['échec', messageOf(error)]];
  }
}

export async function doctor(): Promise<void> {
  const settings = readSettings();
  const [databaseFinding, provider, warnings = []] = await checkDatabase(settings);
  const findings: Finding[] = [
    ['ok', `Les réglages sont valides, sous Node.js ${process.versions.node}.`],
    checkPages(),
    await checkDisk(settings),
    databaseFinding,
    ...warnings,
    await checkMail(settings),
    checkAddress(settings),
    ...checkExposure(settings),
    checkMetrics(settings),
    checkSms(settings),
    await checkProvider(settings, provider),
  ];
  for (const [verdict, sentence] of findings) console.log(`${`[${verdict}]`.padEnd(12)}${sentence}`);
  if (findings.some(([verdict]) => verdict === 'échec')) process.exitCode = 1;
}
