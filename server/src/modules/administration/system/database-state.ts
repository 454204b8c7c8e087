import { Field, Float, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';

@ObjectType()
class TableSize {
  @Field(() => String) name!: string;
  @Field(() => Float) sizeBytes!: number;
}

@ObjectType()
export class DatabaseState {
  @Field(() => Boolean) isEmbedded!: boolean;
  @Field(() => String) version!: string;
  @Field(() => Float) sizeBytes!: number;
  @Field(() => [TableSize]) largestTables!: TableSize[];
  @Field(() => [String]) migrations!: string[];
}

export async function readDatabaseState(ctx: Context): Promise<DatabaseState> {
  const [state] = await ctx.db.query<[Pick<DatabaseState, 'version' | 'sizeBytes' | 'migrations'>]>(
    `SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
            pg_database_size(current_database())::float8 AS "sizeBytes",
            ARRAY(SELECT name::text FROM migrations ORDER BY timestamp) AS migrations`,
  );
  const largestTables = await ctx.db.query<TableSize[]>(
    `SELECT relname::text AS name, pg_total_relation_size(oid)::float8 AS "sizeBytes" FROM pg_class
     WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY 2 DESC, 1 LIMIT 10`,
  );
  return { ...state, largestTables, isEmbedded: ctx.config.databaseUrl === undefined };
}
