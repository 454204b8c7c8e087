import type { EntityManager } from 'typeorm';
import { jobInspection } from '../adapters/job-inspection.js';
import { systemClock } from '../kernel/clock.js';
import type { Settings } from '../kernel/config.js';
import { counted } from '../kernel/french.js';
import type { Finding } from './check-provider.js';

const MOST_DRIFT_SECONDS = 30;

interface State {
  hasSuperadmin: boolean;
  /** The queue's tables come after the migrations, at the first start. */
  hasQueue: boolean;
  now: Date;
  connections: number;
}

/** What a database that is up to date may still have wrong. */
export async function checkActivity(db: EntityManager, settings: Settings): Promise<Finding[]> {
  const [{ hasSuperadmin, hasQueue, now, connections }] = await db.query<[State]>(
    `SELECT EXISTS (SELECT FROM role_grants WHERE role = 'SUPERADMIN') AS "hasSuperadmin",
       to_regclass('pgboss.job') IS NOT NULL AS "hasQueue", clock_timestamp() AS now,
       current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int AS connections`,
  );
  const drift = Math.round(Math.abs(systemClock.now().getTime() - now.getTime()) / 1_000);
  const failed = (hasQueue ? await jobInspection.depths(db) : []).reduce((sum, one) => sum + one.failed, 0);
  const warnings = [
    !hasSuperadmin &&
      'Le site n’a pas de super administrateur : suivez le lien qu’affiche « coulisses serve », ou lancez « coulisses user create --role superadmin ».',
    failed > 0 &&
      `La file compte ${counted(failed, 'tâche')} en échec : voyez la rubrique « Surveillance » de /admin/settings.`,
    drift > MOST_DRIFT_SECONDS &&
      `Les horloges de cette machine et de la base diffèrent de ${counted(drift, 'seconde')} : synchronisez-les.`,
    settings.databaseUrl &&
      settings.databasePoolSize > connections &&
      `PostgreSQL n’accepte que ${counted(connections, 'connexion')} : baissez DATABASE_POOL_SIZE, qui vaut ${settings.databasePoolSize}.`,
  ];
  return warnings.flatMap((sentence) => (sentence ? [['attention', sentence]] : []));
}
