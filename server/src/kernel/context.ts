import type { Logger } from 'pino';
import type { DataSource, EntityManager } from 'typeorm';
import type { BackupStore } from './backup-port.js';
import type { Clock } from './clock.js';
import type { Config } from './config.js';
import { propertyOf, Refusal, unauthorized } from './errors.js';
import type { Matcher } from './matching.js';
import type { PaymentTool } from './payment-port.js';
import type {
  ImageTool,
  JobQueue,
  Mailer,
  ModelTool,
  PdfTool,
  SmsGateway,
  SpreadsheetTool,
  ZipTool,
} from './ports.js';
import type { RequestMeter } from './request-meter.js';
import type { Viewer } from './viewer.js';

/** A handler of one domain event. Made by `DomainEvent.handledBy`. */
export interface Reaction {
  event: object;
  handle: (tx: Transaction, payload: never) => Promise<void>;
}

/** What lives as long as the process. */
export interface Services {
  config: Config;
  clock: Clock;
  log: Logger;
  dataSource: DataSource;
  jobQueue: JobQueue;
  backups: BackupStore;
  mailer: Mailer;
  /** Null without a provider. */
  sms: SmsGateway | null;
  images: ImageTool;
  spreadsheets: SpreadsheetTool;
  pdfs: PdfTool;
  zips: ZipTool;
  models: ModelTool;
  matcher: Matcher;
  payments: PaymentTool;
  requests: RequestMeter;
  reactions: readonly Reaction[];
}

const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK_DETECTED = '40P01';

function secondConnection(): Error {
  // The embedded database would wait for ever, so both engines refuse.
  return new Error('A second connection was requested inside a transaction: use the transaction.');
}

/** One request, job or command: who acts, when, and on which database. Passed by hand. */
export class Context {
  /** Why the viewer acts, for the journal. */
  reason: string | null = null;
  /** Whether the journal tells of what it did. */
  isJournalled = false;
  /** Runs last in each transaction that this context opens. */
  beforeCommit: ((tx: Transaction) => Promise<void>) | null = null;
  private isInTransaction = false;

  constructor(
    readonly services: Services,
    public viewer: Viewer | null = null,
  ) {}

  get db(): EntityManager {
    if (this.isInTransaction) throw secondConnection();
    return this.services.dataSource.manager;
  }

  get now(): Date {
    return this.services.clock.now();
  }

  get config(): Config {
    return this.services.config;
  }

  requireViewer(): Viewer {
    if (!this.viewer) throw unauthorized();
    return this.viewer;
  }

  /** Commits when `work` returns, and rolls back when it throws. */
  async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const { db } = this;
    this.isInTransaction = true;
    try {
      return await db.transaction(async (manager) => {
        const tx = new Transaction(this.services, this.viewer, manager);
        const result = await work(tx);
        await this.beforeCommit?.(tx);
        return result;
      });
    } catch (error) {
      const code = propertyOf(error, 'code');
      if (code !== LOCK_NOT_AVAILABLE && code !== DEADLOCK_DETECTED) throw error;
      throw new Refusal('TRY_AGAIN', 'Le serveur est très sollicité et rien n’a été enregistré. Réessayez.');
    } finally {
      this.isInTransaction = false;
    }
  }
}

export class Transaction extends Context {
  constructor(
    services: Services,
    viewer: Viewer | null,
    private readonly manager: EntityManager,
  ) {
    super(services, viewer);
  }

  override get db(): EntityManager {
    return this.manager;
  }

  override transaction(): never {
    throw secondConnection();
  }
}
