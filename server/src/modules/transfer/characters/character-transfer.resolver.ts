import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent, requireEvent } from '../../events/index.js';
import { ExportedFile, FormatEnum } from '../exporting/exported-file.js';
import { CharacterImportArgs, CharactersImportPreview } from './character-import.types.js';
import { exportCharacters } from './export-characters.js';
import { importCharacters, previewCharacters } from './import-characters.js';
import { readCharactersFile } from './read-characters.js';

@Resolver()
export class CharacterTransferResolver {
  @Query(() => CharactersImportPreview)
  async charactersImportPreview(
    @Ctx() ctx: RequestContext,
    @Args(() => CharacterImportArgs) args: CharacterImportArgs,
  ): Promise<CharactersImportPreview> {
    const { id } = await requireEvent(ctx, args.eventId);
    return previewCharacters(ctx, id, await readCharactersFile(ctx, args));
  }

  @Mutation(() => GameEvent)
  async importCharacters(
    @Ctx() ctx: RequestContext,
    @Args(() => CharacterImportArgs) args: CharacterImportArgs,
  ): Promise<GameEvent> {
    const file = await readCharactersFile(ctx, args);
    return ctx.transaction((tx) => importCharacters(tx, args.eventId, file));
  }

  @Query(() => ExportedFile)
  charactersFile(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('format', () => FormatEnum, { defaultValue: 'XLSX' }) format: keyof typeof FormatEnum,
  ): Promise<ExportedFile> {
    return exportCharacters(ctx, eventId, format);
  }
}
