import { join, resolve } from 'node:path';
import { z } from 'zod';
import { SetupError } from './errors.js';
import { API_KEY_PATTERN, isProviderAddress, lacksKey } from './model-connection.js';
import type { PaymentAddresses } from './payment-port.js';
import type { ModelConnection } from './ports.js';

export interface SmsAccount {
  apiKey: string;
  baseUrl: string;
  sender: string;
}

export interface Settings {
  port: number;
  host: string;
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  databasePoolSize: number;
  /** `hours` are Paris's, and there are none when the schedule is off. */
  backups: { directory: string; hours: number[]; keepDays: number };
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  /** Bulk mails per minute, over all processes. */
  mailRate: number;
  sms: SmsAccount | undefined;
  paymentAddresses: PaymentAddresses;
  secretKey: string | undefined;
  trustedProxies: number;
  logLevel: string;
  /** Without it, there are no metrics. */
  metricsToken: string | undefined;
  /** It wins over the stored one. */
  modelConnection: ModelConnection | undefined;
}

/** The settings, once the address and the key that may be left unset are known. */
export interface Config extends Settings {
  publicUrl: string;
  secretKey: string;
}

export const MIN_SECRET_KEY_LENGTH = 32;

function integer(min: number, max: number): z.ZodType<number, string> {
  const error = `un nombre entier entre ${min} et ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function url(error: string, accepts: (url: URL) => boolean): z.ZodString {
  return z.string().refine((value) => URL.canParse(value) && accepts(new URL(value)), error);
}

function origin(example: string): z.ZodType<string, string> {
  return url(
    `une adresse sans chemin, comme ${example}`,
    (address) => /^https?:$/.test(address.protocol) && address.href === `${address.origin}/`,
  ).transform((value) => new URL(value).origin);
}

const originOr = (usual: string): z.ZodType<string, string | undefined> => origin(usual).default(usual);

const PROVIDERS = {
  anthropic: 'ANTHROPIC',
  mistral: 'MISTRAL',
  'openai-compatible': 'OPENAI_COMPATIBLE',
} as const;

const environmentSchema = z.object({
  PORT: integer(0, 65_535).default(4000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: origin('https://gn.example.org').optional(),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: url('une adresse comme postgres://utilisateur:secret@hôte/base', ({ protocol }) =>
    /^postgres(ql)?:$/.test(protocol),
  ).optional(),
  DATABASE_POOL_SIZE: integer(1, 100).default(10),
  BACKUP_DIR: z.string().optional(),
  BACKUP_HOURS: z
    .string()
    .regex(
      /^(off|([01]?\d|2[0-3])(, ?([01]?\d|2[0-3]))*)$/,
      'une liste d’heures de 0 à 23, comme 4 ou 4,16, ou bien off',
    )
    .transform((value) => (value === 'off' ? [] : value.split(',').map(Number)))
    .default([4]),
  BACKUP_KEEP_DAYS: integer(1, 3_650).default(14),
  SMTP_URL: url(
    'une adresse comme smtps://utilisateur:secret@hôte:465',
    ({ protocol, hostname }) => /^smtps?:$/.test(protocol) && hostname !== '',
  ).optional(),
  MAIL_FROM: z.email('une adresse e-mail seule, comme gn@example.org').optional(),
  MAIL_RATE: integer(1, 1_000_000).default(600),
  BREVO_API_KEY: z.string().regex(API_KEY_PATTERN, 'une clé sans espace ni accent').optional(),
  BREVO_URL: url(
    'une adresse sans identifiants ni paramètres, comme https://api.brevo.com',
    isProviderAddress,
  ).default('https://api.brevo.com'),
  SMS_SENDER: z
    .string()
    .regex(/^(?!\d+$)[A-Za-z\d]{3,11}$/, 'un nom de 3 à 11 lettres ou chiffres, sans espace ni accent')
    .default('Coulisses'),
  HELLOASSO_URL: originOr('https://api.helloasso.com'),
  HELLOASSO_SANDBOX_URL: originOr('https://api.helloasso-sandbox.com'),
  STRIPE_URL: originOr('https://api.stripe.com'),
  SECRET_KEY: z
    .string()
    .min(MIN_SECRET_KEY_LENGTH, `un secret d’au moins ${MIN_SECRET_KEY_LENGTH} caractères`)
    .optional(),
  TRUSTED_PROXIES: integer(0, 10).default(0),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'debug, info, warn, error ou silent')
    .default('warn'),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{32,}$/, 'un secret d’au moins 32 caractères, sans espace ni accent')
    .optional(),
  AI_PROVIDER: z
    .enum(['anthropic', 'mistral', 'openai-compatible'], 'anthropic, mistral ou openai-compatible')
    .optional(),
  AI_MODEL: z.string().optional(),
  AI_API_KEY: z.string().regex(API_KEY_PATTERN, 'une clé sans espace ni accent').optional(),
  AI_BASE_URL: url(
    'une adresse sans identifiants ni paramètres, comme http://localhost:11434/v1',
    isProviderAddress,
  ).optional(),
});

function modelConnectionOf(values: z.infer<typeof environmentSchema>): ModelConnection | undefined {
  const {
    AI_PROVIDER: name,
    AI_MODEL: model,
    AI_API_KEY: apiKey = null,
    AI_BASE_URL: baseUrl = null,
  } = values;
  if (!name) {
    if (!model && !apiKey && !baseUrl) return undefined;
    throw new SetupError('Le réglage AI_PROVIDER est obligatoire avec AI_MODEL, AI_API_KEY ou AI_BASE_URL.');
  }
  if (!model) throw new SetupError('Le réglage AI_MODEL est obligatoire avec AI_PROVIDER.');
  const connection = { provider: PROVIDERS[name], model, baseUrl, apiKey };
  if (lacksKey(connection))
    throw new SetupError('Le réglage AI_API_KEY est obligatoire avec ce fournisseur.');
  return connection;
}

/** The only reader of the environment. An empty variable counts as unset. Errors never echo a value. */
export function readSettings({ demo = false, environment = process.env } = {}): Settings {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== '')),
  );
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new SetupError(`Le réglage ${String(issue?.path[0])} doit être ${String(issue?.message)}.`);
  }
  const values = parsed.data;
  if (values.DATABASE_URL && !values.SECRET_KEY) {
    throw new SetupError(
      'Le réglage SECRET_KEY est obligatoire avec DATABASE_URL : générez-le avec « openssl rand -hex 32 ».',
    );
  }
  const dataDir = resolve(values.DATA_DIR ?? (demo ? 'data-demo' : 'data'));
  return {
    port: values.PORT,
    host: values.HOST,
    publicUrl: values.PUBLIC_URL,
    dataDir,
    databaseUrl: values.DATABASE_URL,
    databasePoolSize: values.DATABASE_POOL_SIZE,
    backups: {
      directory: resolve(values.BACKUP_DIR ?? join(dataDir, 'backups')),
      hours: values.BACKUP_HOURS,
      keepDays: values.BACKUP_KEEP_DAYS,
    },
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    mailRate: values.MAIL_RATE,
    sms: values.BREVO_API_KEY
      ? { apiKey: values.BREVO_API_KEY, baseUrl: values.BREVO_URL, sender: values.SMS_SENDER }
      : undefined,
    paymentAddresses: {
      helloAsso: values.HELLOASSO_URL,
      helloAssoSandbox: values.HELLOASSO_SANDBOX_URL,
      stripe: values.STRIPE_URL,
    },
    secretKey: values.SECRET_KEY,
    trustedProxies: values.TRUSTED_PROXIES,
    logLevel: values.LOG_LEVEL,
    metricsToken: values.METRICS_TOKEN,
    modelConnection: modelConnectionOf(values),
  };
}
