import { quoted } from '../../../kernel/french.js';
import { hasReader } from '../documents/audience.js';
import { composerOf, sheetStatusOf } from '../sheets/sheet-content.js';
import { textsOfSheet } from '../sheets/sheet-texts.js';
import type { Sheet } from '../sheets/sheet.entity.js';
import { pathToField, storyPaths } from '../story-paths.js';
import type { Story } from '../story.js';
import { type Finding, finding } from './finding.js';

/** What is missing between items, and between the story and its players. */
export function* checkStructure(story: Story, heldSheets: Sheet[]): Generator<Finding> {
  const paths = storyPaths(story.universe.eventId);
  const names = new Map(story.characters.map(({ id, name }) => [id, quoted(name)]));
  const nameOf = (id: string): string => names.get(id) ?? '';
  const inIntrigues = new Set(story.parts.map(({ characterId }) => characterId));
  const related = new Set(
    story.relationships.flatMap(({ characterAId, characterBId }) => [characterAId, characterBId]),
  );
  const cast = new Set(story.assignments.map(({ characterId }) => characterId));

  for (const { id, name } of story.characters) {
    if (!inIntrigues.has(id))
      yield finding('NO_INTRIGUE', [id], `${nameOf(id)} ne figure dans aucune intrigue.`, paths.grid(name));
    if (!related.has(id))
      yield finding('NO_RELATIONSHIP', [id], `${nameOf(id)} n’a aucune relation.`, paths.newRelationship(id));
    if (!cast.has(id)) yield finding('UNCAST', [id], `Personne ne joue ${nameOf(id)}.`, paths.character(id));
  }

  for (const { id, characterAId, characterBId, textA, textB, isSecret } of story.relationships) {
    if (isSecret || Boolean(textA) === Boolean(textB)) continue;
    const [knowing, unaware] = textA ? [characterAId, characterBId] : [characterBId, characterAId];
    const message = `${nameOf(unaware)} ne lit rien de sa relation avec ${nameOf(knowing)}, qui n’est pourtant pas marquée secrète.`;
    yield finding('ONE_SIDED_RELATIONSHIP', [id], message, paths.relationship(id));
  }

  const titles = new Map(story.intrigues.map(({ id, title }) => [id, title]));
  for (const { intrigueId, characterId } of story.parts.filter(({ text }) => !text)) {
    const message = `${nameOf(characterId)} n’a pas de texte dans l’intrigue ${quoted(titles.get(intrigueId) ?? '')}.`;
    yield finding(
      'EMPTY_INTRIGUE_TEXT',
      [intrigueId, characterId],
      message,
      pathToField(paths.intrigue(intrigueId), `parts.${characterId}`),
    );
  }

  for (const { id, title } of story.documents.filter((document) => !hasReader(document, story.memberships)))
    yield finding('NO_READER', [id], `Personne ne lit le document ${quoted(title)}.`, paths.document(id));

  const compose = composerOf(story);
  const sheets = new Map(heldSheets.map((sheet) => [sheet.assignmentId, sheet]));
  const lateIds = new Set<string>();
  for (const { id, characterId, gender } of story.assignments) {
    const held = sheets.get(id);
    const current = compose(characterId, { stage: held?.stage, gender });
    if (!current || sheetStatusOf(held, current) === 'PUBLISHED') continue;
    // Twelve guards have one sheet to publish.
    if (lateIds.has(characterId)) continue;
    lateIds.add(characterId);
    const state = held ? 'a changé depuis sa publication' : 'n’est pas publiée';
    // Dismissing one change must not hide the next.
    const about = [id, ...textsOfSheet(current).map(({ text }) => text)];
    yield finding('UNPUBLISHED_CHANGES', about, `La fiche ${nameOf(characterId)} ${state}.`, paths.sheets);
  }
}
