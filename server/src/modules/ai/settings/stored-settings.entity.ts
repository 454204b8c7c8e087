import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { AiProvider } from '../engine.js';

export const ONLY_ROW = { id: true };

@Entity('ai_settings')
export class StoredSettings {
  @PrimaryColumn('boolean') id!: boolean;
  @Column('text') provider!: AiProvider;
  @Column('text', { nullable: true }) model!: string | null;
  @Column('text', { nullable: true }) baseUrl!: string | null;
  @Column('text', { nullable: true }) sealedKey!: string | null;
  @Column('double precision', { nullable: true }) temperature!: number | null;
  @Column('integer') maxTokens!: number;
  @Column('integer') contextTokens!: number;
  @Column('integer') timeoutSeconds!: number;
  @Column('integer') dailyCredits!: number;
  @Column('integer') requestsPerMinute!: number;
  /** The provider's last known state. The digest says which connection it is about. */
  @Column('timestamptz', { nullable: true }) checkedAt!: Date | null;
  @Column('text', { nullable: true }) checkedDigest!: string | null;
  @Column('text', { nullable: true }) checkedProblem!: string | null;
}
