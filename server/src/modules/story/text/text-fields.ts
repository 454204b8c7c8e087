/** An item's long texts by field. One of a list is `secrets.0`, and an intrigue's part `parts.<character id>`. */
export type Texts = Map<string, string>;

const LABELS: Record<string, string> = {
  ambiance: 'Ambiance spécifique',
  atmosphere: 'Atmosphère',
  background: 'Histoire personnelle',
  brief: 'Brief des PNJ',
  context: 'Contexte général',
  costume: 'Costume',
  description: 'Description',
  masterNotes: 'Notes MJ',
  membersText: 'Texte réservé aux membres',
  motivations: 'Motivation',
  phases: 'Phase',
  resolution: 'Résolution',
  secrets: 'Secret',
  significance: 'Importance du lieu',
  text: 'Texte',
  textA: 'Texte du premier personnage',
  textB: 'Texte du second personnage',
  worldbuilding: 'Construction du monde',
};

export function textsOf<Row>(row: Row, fields: readonly (keyof Row & string)[]): Texts {
  const texts: Texts = new Map();
  for (const field of fields) {
    const value: unknown = row[field];
    if (typeof value === 'string') texts.set(field, value);
    else if (Array.isArray(value))
      value.forEach((text: string, index) => texts.set(`${field}.${index}`, text));
  }
  return texts;
}

export function labelOfField(field: string, nameOf: (characterId: string) => string | undefined): string {
  const [name = '', key] = field.split('.');
  if (name === 'parts') return `Texte pour ${nameOf(key ?? '') ?? 'un personnage supprimé'}`;
  const label = LABELS[name] ?? name;
  return key === undefined ? label : `${label} ${Number(key) + 1}`;
}
