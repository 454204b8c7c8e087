import type { EntityManager } from 'typeorm';
import type { ZodType } from 'zod';

// What the product asks of the outside world. `adapters/` implements it.

export interface ClaimedJob {
  id: string;
  data: unknown;
}

export interface QueueDepth {
  name: string;
  waiting: number;
  running: number;
  failed: number;
}

export interface FailedJob {
  id: string;
  name: string;
  /** Null when the job expired, as it does when its worker is killed. */
  error: string | null;
  attempts: number;
  createdAt: Date;
  nextAttemptAt: Date | null;
}

export interface InspectedJob {
  name: string;
  data: Record<string, unknown>;
}

/** A failed job is one whose last attempt failed, whether or not it has others left. */
export interface JobInspection {
  /** The queues in which a job could start now. */
  dueNames(db: EntityManager): Promise<string[]>;
  depths(db: EntityManager): Promise<QueueDepth[]>;
  failures(db: EntityManager, offset: number, limit: number): Promise<FailedJob[]>;
  /** These two return the job, or null when it is not in a state for it. */
  retryNow(db: EntityManager, id: string): Promise<InspectedJob | null>;
  discard(db: EntityManager, id: string): Promise<InspectedJob | null>;
}

export interface JobQueue extends JobInspection {
  /** Writes through `db`, so the jobs exist only if its transaction commits. */
  enqueue(db: EntityManager, name: string, payloads: readonly object[], priority: number): Promise<void>;
  claim(name: string, count: number): Promise<ClaimedJob[]>;
  complete(name: string, id: string): Promise<void>;
  /** Schedules a retry with back-off, while some are left. */
  fail(name: string, id: string, reason: string): Promise<void>;
  /** Takes back the jobs of killed workers, and clears out old ones. */
  maintain(): Promise<void>;
}

export interface OutgoingMail {
  /** The same on each attempt. It makes the Message-ID. */
  id: string;
  date: Date;
  to: { name: string; address: string };
  senderName?: string;
  replyTo?: string;
  /** Takes a one-click POST. */
  unsubscribeUrl?: string;
  subject: string;
  text: string;
  html: string;
}

/** The mail server will never take this mail, so trying again is pointless. */
export class MailRejected extends Error {
  constructor(
    message: string,
    readonly responseCode?: string,
  ) {
    super(message);
  }
}

export interface Mailer {
  /** Where mail goes, as a French sentence for the operator. */
  readonly description: string;
  send(mail: OutgoingMail): Promise<void>;
  verify(): Promise<void>;
}

export type SmsFailure = 'REFUSED' | 'BAD_KEY' | 'NO_CREDIT' | 'BUSY' | 'UNREACHABLE' | 'NO_ANSWER';

export class SmsFailed extends Error {
  constructor(readonly reason: SmsFailure) {
    super(reason);
  }
}

export interface SmsGateway {
  /** `phone` has its country code. */
  send(sms: { phone: string; text: string; isUnicode: boolean }): Promise<void>;
}

export class ImageRefused extends Error {
  constructor(readonly reason: 'UNREADABLE' | 'TOO_LARGE') {
    super(reason);
  }
}

export interface ImageShape {
  width: number;
  height: number;
  format: 'jpeg' | 'webp';
  /** Shrinks to fit, where the default crops. */
  fit?: 'inside';
}

export interface ImageTool {
  /** Brings to the shape and drops all metadata. */
  reencode(bytes: Buffer, shape: ImageShape): Promise<Buffer>;
}

export interface ZipLimits {
  /** Any other entry is not inflated. */
  keep: (name: string) => boolean;
  /** Called as the archive unfolds. It stops it by throwing. */
  check: (seen: { entries: number; bytes: number }) => void;
}

export interface ZipTool {
  pack(entries: Map<string, Buffer>): Promise<Buffer>;
  /** One file in memory at a time, for files that are compressed already. */
  stream(entries: AsyncIterable<[name: string, bytes: Buffer]>, mtime: Date): AsyncGenerator<Uint8Array>;
  unpack(bytes: Buffer, limits: ZipLimits): Promise<Map<string, Buffer>>;
}

/** A workbook's number stays one, so no decimal mark applies to it. Its dates become `YYYY-MM-DD`. */
export type Cell = string | number;

export interface GridRow {
  /** Where the row starts in the file, from 1. */
  line: number;
  cells: Cell[];
}

export interface GridWarning {
  /** `null` when it is about the whole file. */
  line: number | null;
  /** A French sentence that stands alone. */
  message: string;
}

/** A spreadsheet of any format, without its empty rows. */
export interface Grid {
  rows: GridRow[];
  warnings: GridWarning[];
}

/** A string stays text, whatever it starts with. `day` is `YYYY-MM-DD`. */
export type SheetCell = string | number | null | { day: string } | { cents: number };

export interface SpreadsheetTool {
  read(bytes: Buffer): Promise<Grid>;
  /** The first row holds the titles. */
  write(rows: SheetCell[][], format: 'CSV' | 'XLSX', name: string): Promise<Buffer>;
}

export interface PrintCard {
  overline: string;
  title: string;
  markdown: string;
  pictureIds: string[];
  /** Small, in a corner. */
  mark: string;
}

export interface ChecklistItem {
  text: string;
  /** A word or two, in the right margin. */
  tag: string;
  markdown?: string | null;
}

/** Only `markdown` and a list's `items` are read as Markdown: any other text prints as it is. */
export type PrintBlock =
  | { type: 'title'; text: string; overline: string; pictureId?: string | null; isCover?: boolean }
  /** Lists the booklet's chapters and sections, with their pages. */
  | { type: 'contents'; title: string }
  /** A chapter starts a page. */
  | { type: 'chapter' | 'section' | 'entry' | 'label'; text: string }
  /** A subtitle stays on the page of what follows it. */
  | { type: 'subtitle' | 'note' | 'closing'; text: string }
  | { type: 'prose' | 'lead' | 'epigraph'; markdown: string }
  | { type: 'bullets' | 'numbers'; items: string[] }
  | { type: 'portrait' | 'picture'; pictureId: string }
  /** To cut out. Each is as large as its content needs. */
  | { type: 'cards'; cards: PrintCard[] }
  | { type: 'checklist'; items: ChecklistItem[] }
  /** A line of a timetable. */
  | {
      type: 'slot';
      time: string;
      duration: string;
      title: string;
      facts: string;
      warning: string | null;
      markdown: string;
    }
  /** The first row holds the titles. */
  | { type: 'table'; rows: string[][] }
  /** Each row is a label, then its value. */
  | { type: 'facts'; rows: string[][] }
  /** Each row is a label, then an amount. The totals are in bold. */
  | { type: 'account'; rows: string[][]; totals: string[][] };

/** It starts on a new page, and numbers its own. */
export interface Booklet {
  title: string;
  foot: string;
  blocks: PrintBlock[];
}

export interface Printout {
  title: string;
  date: Date;
  booklets: Booklet[];
  /** When given, each booklet starts on a recto, and a page left blank for that says this. */
  blankVerso?: string;
  /** A JPEG or a PNG. One that is missing leaves its caption. */
  readPicture: (id: string) => Promise<Buffer | undefined>;
}

export interface PdfTool {
  /** A4. It lets other requests through as it goes. Call it outside a transaction. */
  write(printout: Printout): Promise<Buffer>;
}

export interface ModelConnection {
  provider: 'ANTHROPIC' | 'MISTRAL' | 'OPENAI_COMPATIBLE';
  model: string;
  /** Null is the provider's own address. */
  baseUrl: string | null;
  apiKey: string | null;
}

export interface ModelRequest {
  system: string;
  prompt: string;
  /** The shape to ask for. The reply is not checked against it. */
  schema: ZodType;
  maxTokens: number;
  temperature: number | null;
  timeoutSeconds: number;
  signal?: AbortSignal;
}

export interface ModelReply {
  text: string;
  ending: 'COMPLETE' | 'TRUNCATED' | 'REFUSED';
  inputTokens: number | null;
  outputTokens: number | null;
}

/** Holds none of the provider's words, which may quote the key. */
export class ModelFailed extends Error {
  constructor(
    readonly reason:
      | 'TIMEOUT'
      | 'RATE_LIMITED'
      | 'PROVIDER_DOWN'
      | 'UNREACHABLE'
      | 'BAD_KEY'
      | 'EMPTY_ACCOUNT'
      | 'UNKNOWN_MODEL'
      | 'WRONG_ADDRESS'
      | 'BAD_TEMPERATURE'
      | 'BAD_REQUEST'
      | 'TOO_LONG'
      | 'REFUSED'
      | 'OVERSIZED',
    readonly retryAfterSeconds?: number,
  ) {
    super(reason);
  }
}

export interface ModelTool {
  /** One attempt, outside any transaction. Throws `ModelFailed`, or the reason of the request's signal. */
  ask(connection: ModelConnection, request: ModelRequest): Promise<ModelReply>;
}
