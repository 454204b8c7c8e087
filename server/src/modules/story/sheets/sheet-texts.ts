import { quoted, typeset } from '../../../kernel/french.js';
import { escapeMarkdown, findBrokenMark, picturesIn } from '../text/markup.js';
import type { SheetContent } from './sheet-content.js';

export interface SheetText {
  label: string;
  /** Markdown. */
  text: string;
}

/** All that a sheet says. The texts of a list share a label. */
export function textsOfSheet(sheet: SheetContent): SheetText[] {
  const under = (label: string, ...texts: (string | null)[]): SheetText[] =>
    texts.flatMap((text) => (text ? { label, text } : []));
  const listed = (names: string[]): string => names.map(escapeMarkdown).join(', ');
  return [
    under('Nom', escapeMarkdown(sheet.name)),
    under('Description', sheet.description),
    under('Thèmes', listed(sheet.contentTags)),
    under('Costume', sheet.costume),
    under('Histoire personnelle', sheet.background),
    under('Motivation', ...sheet.motivations),
    under('Secret', ...sheet.secrets),
    under('Intrigue', ...sheet.intrigueTexts),
    ...sheet.factions.map(({ name, description, membersText, isSecret, fellows }) =>
      under(
        `Faction\u00a0: ${name}`,
        `Vous en êtes membre${isSecret ? ' en secret' : ''}.`,
        description,
        membersText,
        fellows.length > 0 ? `Autres membres\u00a0: ${listed(fellows)}` : null,
      ),
    ),
    ...sheet.relationships.map(({ name, text }) => under(`Relation\u00a0: ${name}`, text)),
    under('Document', ...sheet.attachments.map(({ name }) => escapeMarkdown(name))),
  ].flat();
}

/** The ids of its portrait, pictures and attachments. */
export function filesOfSheet(sheet: SheetContent): string[] {
  return [
    sheet.portraitId ?? [],
    textsOfSheet(sheet).flatMap(({ text }) => picturesIn(text)),
    sheet.attachments.map(({ id }) => id),
  ].flat();
}

/** Why it cannot be published, in French. */
export function problemOfSheet(sheet: SheetContent): string | null {
  for (const { label, text } of textsOfSheet(sheet)) {
    const mark = findBrokenMark(text);
    if (mark)
      return typeset(
        `L’accord ${quoted(mark)} est incomplet (${label}) : ${mark.includes('@') ? 'refaites-le avec le bouton d’accord, en choisissant le personnage' : 'il faut trois formes, comme {il|elle|iel}'}.`,
      );
  }
  return null;
}
