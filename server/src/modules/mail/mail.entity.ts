import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import type { LetterBody } from './letter.js';

export const MailStatusEnum = graphqlEnum('MailStatus', ['QUEUED', 'SENT', 'REJECTED', 'FAILED']);

/** The outbox. A row is written in the transaction that causes the mail. */
@Entity('mails')
export class Mail {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { nullable: true }) userId!: string | null;
  @Column('text') toName!: string;
  @Column('text') toAddress!: string;
  @Column('text') subject!: string;
  /** Erased once the mail has left, since it may hold a sign-in link. */
  @Column('jsonb', { nullable: true }) body!: LetterBody | null;
  /** REJECTED by the server for good; FAILED once the attempts ran out. */
  @Column('text') status!: keyof typeof MailStatusEnum;
  @Column('boolean') isBulk!: boolean;
  @Column('integer') attempts!: number;
  @Column('timestamptz', { nullable: true }) triedAt!: Date | null;
  /** The server's last SMTP code, when it answered. */
  @Column('text', { nullable: true }) replyCode!: string | null;
  @Column('text', { nullable: true }) lastError!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) sentAt!: Date | null;
}
