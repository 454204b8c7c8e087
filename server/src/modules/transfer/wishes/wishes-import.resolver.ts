import { Args, ArgsType, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { GridWarning } from '../../../kernel/ports.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { findTargets } from '../../casting/index.js';
import { requireEvent } from '../../events/index.js';
import { FileInput, readFileInput } from '../file-input.js';
import { ImportNote } from '../importing/import.types.js';
import { importWishes } from './import-wishes.js';
import { planWishes } from './plan-wishes.js';
import { readWishes } from './read-wishes.js';
import { summarise } from './summarise.js';

@ArgsType()
class WishesImportArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => FileInput) file!: FileInput;
}

@ObjectType()
class WishesImportRow {
  @Field(() => Int) line!: number;
  @Field(() => String) name!: string;
  @Field(() => [String]) choices!: string[];
  @Field(() => [String]) limits!: string[];
  @Field(() => Boolean) isChanged!: boolean;
  @Field(() => Boolean) hadWishes!: boolean;
}

@ObjectType()
class WishesImportPreview {
  @Field(() => [WishesImportRow]) rows!: WishesImportRow[];
  @Field(() => [ImportNote]) faults!: ImportNote[];
  @Field(() => [ImportNote]) warnings!: ImportNote[];
}

function notesOf(warnings: GridWarning[]): ImportNote[] {
  return warnings.map(({ line, message }) => ({ line, text: message }));
}

@Resolver()
export class WishesImportResolver {
  @Query(() => WishesImportPreview)
  async wishesImportPreview(
    @Ctx() ctx: RequestContext,
    @Args(() => WishesImportArgs) { eventId, file }: WishesImportArgs,
  ): Promise<WishesImportPreview> {
    await requireEvent(ctx, eventId);
    const { rows, faults, warnings } = await planWishes(
      ctx,
      eventId,
      readWishes(await readFileInput(ctx, file)),
    );
    const targets = await findTargets(ctx, eventId);
    return {
      rows: rows.map(({ line, name, before, after }) => ({
        line,
        name,
        ...summarise(after, targets),
        isChanged: before !== after,
        hadWishes: before.version > 0,
      })),
      faults: notesOf(faults),
      warnings: notesOf(warnings),
    };
  }

  @Mutation(() => Int)
  async importWishes(
    @Ctx() ctx: RequestContext,
    @Args(() => WishesImportArgs) { eventId, file }: WishesImportArgs,
  ): Promise<number> {
    const wishes = readWishes(await readFileInput(ctx, file));
    return ctx.transaction((tx) => importWishes(tx, eventId, wishes));
  }
}
