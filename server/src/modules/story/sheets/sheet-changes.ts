import { Field, ObjectType } from 'type-graphql';
import { groupBy } from '../../../kernel/group-by.js';
import { escapeMarkdown } from '../text/markup.js';
import { type SheetContent, teaserOf } from './sheet-content.js';
import { textsOfSheet } from './sheet-texts.js';

@ObjectType()
export class SheetChange {
  @Field(() => String) label!: string;
  @Field(() => String, { nullable: true }) before!: string | null;
  @Field(() => String, { nullable: true }) after!: string | null;
}

function textsByLabel(sheet: SheetContent): Map<string, string[]> {
  const groups = groupBy(textsOfSheet(sheet), ({ label }) => label);
  return new Map([...groups].map(([label, group]) => [label, group.map(({ text }) => text)]));
}

/** A text that only moved has not changed. After a teaser, what the full sheet adds is no change either. */
export function changesBetween(earlier: SheetContent, sheet: SheetContent): SheetChange[] {
  const before = textsByLabel(earlier);
  const after = textsByLabel(earlier.stage === 'TEASER' ? teaserOf(sheet) : sheet);
  const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((label) => {
    const [old, current] = [before.get(label) ?? [], after.get(label) ?? []];
    const gone = old.filter((text) => !current.includes(text));
    const added = current.filter((text) => !old.includes(text));
    return Array.from({ length: Math.max(gone.length, added.length) }, (_, index) => ({
      label,
      before: gone[index] ?? null,
      after: added[index] ?? null,
    }));
  });
  // A corrected file usually keeps its name.
  for (const { id, name } of sheet.attachments) {
    const namesakes = earlier.attachments.filter((one) => one.name === name);
    if (namesakes.length > 0 && !namesakes.some((one) => one.id === id))
      changes.push({ label: 'Document remplacé', before: null, after: escapeMarkdown(name) });
  }
  if (sheet.portraitId && sheet.portraitId !== earlier.portraitId)
    changes.push({ label: 'Portrait', before: null, after: 'Nouveau portrait' });
  return changes;
}
