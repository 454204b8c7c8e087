import type { CharacterColumnInput, CharacterField } from '../../../shared/api/schema.generated';

export const FIELD_LABELS: Record<CharacterField, string> = {
  NAME: 'Nom du personnage',
  DESCRIPTION: 'Description publique',
  SECRET: 'Secret',
  BACKGROUND: 'Histoire personnelle',
  MOTIVATION: 'Motivation',
  FACTION: 'Faction',
  SECRET_FACTION: 'Faction secrète',
  GENDER: 'Genre',
  KIND: 'PJ ou PNJ',
  IMPORTANCE: 'Principal ou secondaire',
  COSTUME: 'Costume',
  CONTENT_TAGS: 'Thèmes sensibles',
  MASTER_NOTES: 'Notes MJ',
  WRITING_STATUS: 'Avancement',
};

const REPEATABLE: CharacterField[] = ['SECRET', 'MOTIVATION', 'FACTION', 'SECRET_FACTION'];

/** A field that holds one value leaves the column that had it. */
export function giveField(
  columns: CharacterColumnInput[],
  index: number,
  field: CharacterField | null,
): CharacterColumnInput[] {
  const kept = columns.filter(
    (column) => column.index !== index && (column.field !== field || REPEATABLE.includes(field)),
  );
  return field ? [...kept, { index, field }] : kept;
}
