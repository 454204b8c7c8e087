import { existsSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Settings } from '../kernel/config.js';
import { formatNumber } from '../kernel/french.js';
import type { Finding } from './check-provider.js';

const LOW_DISK_MB = 1_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** It creates nothing: a mistyped DATA_DIR must not appear because of a check. */
export async function checkDisk({ dataDir }: Settings): Promise<Finding> {
  const directory = nearestExisting(dataDir);
  try {
    await access(`${directory}/.`, constants.W_OK);
    const { bavail, bsize } = await statfs(directory);
    const free = Math.floor((bavail * bsize) / 1e6);
    const sentence = `Il reste ${formatNumber(free)} Mo sur le disque de ${dataDir}`;
    return free < LOW_DISK_MB ? ['attention', `${sentence} : faites de la place.`] : ['ok', `${sentence}.`];
  } catch {
    return ['échec', `Impossible d’écrire dans ${dataDir} : vérifiez le réglage DATA_DIR et ses droits.`];
  }
}

/** What matters once other machines reach the site. */
export function checkExposure({ publicUrl, host, trustedProxies, databaseUrl }: Settings): Finding[] {
  const isPublic = !LOOPBACK.test(publicUrl ? new URL(publicUrl).hostname : host);
  if (!isPublic) return [];
  const isHttps = publicUrl?.startsWith('https:') ?? false;
  const warnings = [
    !isHttps &&
      'Le site est ouvert à d’autres machines sans HTTPS : les mots de passe circulent en clair. Placez-le derrière un proxy HTTPS et réglez PUBLIC_URL.',
    isHttps &&
      trustedProxies === 0 &&
      'Le site est derrière un proxy HTTPS, mais TRUSTED_PROXIES vaut 0 : tous les visiteurs partagent les mêmes limites de tentatives.',
    !databaseUrl &&
      'La base intégrée peut ne pas survivre à une coupure de courant : pour un usage réel, réglez DATABASE_URL sur un serveur PostgreSQL.',
  ];
  return warnings.flatMap((sentence) => (sentence ? [['attention', sentence]] : []));
}

export function checkMetrics({ metricsToken }: Settings): Finding {
  return [
    'ok',
    metricsToken
      ? 'Les métriques sont servies sur /metrics, contre leur jeton.'
      : 'Sans METRICS_TOKEN, aucune métrique n’est servie.',
  ];
}
