import { groupBy } from '../../../kernel/group-by.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { recordAudit } from '../../audit/index.js';
import { requireEvent } from '../../events/index.js';
import { type Character, findStory, type Story } from '../../story/index.js';
import { type ExportedFile, type FormatEnum, writeExport } from '../exporting/exported-file.js';
import { cellWriter } from './cell-markup.js';
import type { CharacterField } from './character-import.types.js';
import { TITLES } from './headers.js';
import { CUT_MARK, GENDERS, IMPORTANCES, KINDS, WRITING_STATUSES } from './words.js';

/** With its mark, it fits in a spreadsheet's cell. */
const LONGEST_TEXT = 31_900;

const fitted = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).toWellFormed()} ${CUT_MARK}` : text;

/** A field takes a column for each of its values. */
function valuesOf(story: Story): (character: Character) => Record<CharacterField, string[]> {
  const write = cellWriter(story.characters);
  const texts = (...given: (string | null)[]): string[] => given.map((text) => fitted(write(text ?? '')));
  const memberships = groupBy(story.memberships, ({ characterId }) => characterId);
  return (character) => {
    const own = new Map(memberships.get(character.id)?.map((one) => [one.factionId, one.isSecret]));
    const factions = (isSecret: boolean): string[] =>
      story.factions.filter(({ id }) => own.get(id) === isSecret).map(({ name }) => name);
    return {
      NAME: [character.name],
      IMPORTANCE: [IMPORTANCES[character.importance][0]],
      KIND: [KINDS[character.kind][0]],
      GENDER: [GENDERS[character.gender][0]],
      FACTION: factions(false),
      SECRET_FACTION: factions(true),
      DESCRIPTION: texts(character.description),
      BACKGROUND: texts(character.background),
      MOTIVATION: texts(...character.motivations),
      SECRET: texts(...character.secrets),
      COSTUME: texts(character.costume),
      CONTENT_TAGS: [character.contentTags.join('\n')],
      MASTER_NOTES: texts(character.masterNotes),
      WRITING_STATUS: [WRITING_STATUSES[character.writingStatus][0]],
    };
  };
}

export async function exportCharacters(
  ctx: RequestContext,
  eventId: string,
  format: keyof typeof FormatEnum,
): Promise<ExportedFile> {
  const event = await requireEvent(ctx, eventId);
  const story = await findStory(ctx, eventId);
  const rows = story.characters.map(valuesOf(story));
  const columns = (Object.keys(TITLES) as CharacterField[]).flatMap((field) => {
    const length = Math.max(1, ...rows.map((row) => row[field].length));
    return Array.from({ length }, (_, index) => ({ field, index }));
  });
  const cells = [
    columns.map(({ field, index }) => (index > 0 ? `${TITLES[field]} ${index + 1}` : TITLES[field])),
    ...rows.map((row) => columns.map(({ field, index }) => row[field][index] ?? null)),
  ];
  const file = await writeExport(ctx, cells, { name: 'Personnages', event, format });
  await recordAudit(ctx, 'characters.exported', { eventId });
  return file;
}
