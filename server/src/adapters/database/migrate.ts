import { type DataSource, MigrationExecutor, type QueryRunner } from 'typeorm';
import { messageOf, SetupError } from '../../kernel/errors.js';

export const LOCK_MIGRATIONS = "SELECT pg_advisory_xact_lock(hashtext('coulisses:migrations'))";

export async function pendingMigrations(dataSource: DataSource, runner?: QueryRunner): Promise<string[]> {
  const known = dataSource.migrations.map(({ constructor }) => constructor.name);
  const executed = (await new MigrationExecutor(dataSource, runner).getExecutedMigrations()).map(
    ({ name }) => name,
  );
  if (executed.some((name) => !known.includes(name))) {
    throw new SetupError(
      'Cette base de données vient d’une version plus récente de Coulisses : mettez-le à jour.',
    );
  }
  return known.filter((name) => !executed.includes(name));
}

/** Applies all the pending migrations or none, and returns their names. */
export async function migrate(dataSource: DataSource): Promise<string[]> {
  try {
    return await dataSource.transaction(async (db) => {
      // Processes that start together take turns, however long the first one needs.
      await db.query('SET LOCAL lock_timeout = 0');
      await db.query(LOCK_MIGRATIONS);
      const pending = await pendingMigrations(dataSource, db.queryRunner);
      if (pending.length > 0)
        await new MigrationExecutor(dataSource, db.queryRunner).executePendingMigrations();
      return pending;
    });
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `La migration de la base de données a échoué et n’a rien changé (${messageOf(error)}).`,
    );
  }
}
