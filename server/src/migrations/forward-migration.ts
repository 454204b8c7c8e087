import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Migrations only go forward: the way back is a backup. */
export abstract class ForwardMigration implements MigrationInterface {
  protected abstract readonly statements: readonly string[];

  async up(runner: QueryRunner): Promise<void> {
    for (const sql of this.statements) await runner.query(sql);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations cannot be reverted: restore a backup.'));
  }
}
