import { holderOf } from '../../story/index.js';
import { invalid } from './refusals.js';
import type { ArchivedStory } from './story-schema.js';

type Identified = { id: string }[];

/** `links` gives each of a row's links with the items that it may point at. */
function requireEach<Row>(
  noun: string,
  rows: Row[],
  links: (row: Row) => [string | null, Set<string>][],
): void {
  const index = rows.findIndex((row) => links(row).some(([id, targets]) => id !== null && !targets.has(id)));
  if (index >= 0)
    throw invalid(`${noun} ${index + 1}`, 'Un lien pointe vers un élément qu’elle ne contient pas.');
}

function requireDistinct(place: string, keys: string[]): void {
  if (new Set(keys).size < keys.length) throw invalid(place, 'Un élément y figure deux fois.');
}

/** Mentions and inline pictures are not checked: a story may well mention someone who was deleted. */
export function requireLinks(story: ArchivedStory, tiers: Identified, questions: Identified): void {
  const {
    characters,
    factions,
    memberships,
    relationships,
    intrigues,
    parts,
    entries,
    phases,
    appearances,
    documents,
    files,
  } = story;
  const idsOf = (items: Identified): Set<string> => new Set(items.map(({ id }) => id));
  const [cast, groups, plots, times] = [idsOf(characters), idsOf(factions), idsOf(intrigues), idsOf(phases)];
  const places = idsOf(entries.filter(({ kind }) => kind === 'PLACE'));
  const pictures = idsOf(files.filter((file) => !holderOf(file)));

  const items = [
    characters,
    factions,
    relationships,
    intrigues,
    entries,
    phases,
    documents,
    files,
    tiers,
    questions,
  ].flat();
  requireDistinct(
    'identifiants',
    items.map(({ id }) => id),
  );
  requireDistinct(
    'appartenances',
    memberships.map((row) => row.factionId + row.characterId),
  );
  requireDistinct(
    'textes d’intrigue',
    parts.map((row) => row.intrigueId + row.characterId),
  );
  requireDistinct(
    'présences',
    appearances.map((row) => row.phaseId + row.characterId),
  );
  for (const [index, { tierIds, factionIds, characterIds }] of documents.entries())
    requireDistinct(`document ${index + 1}`, [...tierIds, ...factionIds, ...characterIds]);

  requireEach('personnage', characters, (row) => [[row.portraitId, pictures]]);
  requireEach('appartenance', memberships, (row) => [
    [row.factionId, groups],
    [row.characterId, cast],
  ]);
  requireEach('relation', relationships, (row) => [
    [row.characterAId, cast],
    [row.characterBId, cast],
  ]);
  requireEach('texte d’intrigue', parts, (row) => [
    [row.intrigueId, plots],
    [row.characterId, cast],
  ]);
  requireEach('phase', phases, (row) => [[row.placeId, places]]);
  requireEach('présence', appearances, (row) => [
    [row.phaseId, times],
    [row.characterId, cast],
  ]);
  const [rates, papers] = [idsOf(tiers), idsOf(documents)];
  const each = (ids: string[], targets: Set<string>): [string, Set<string>][] =>
    ids.map((id) => [id, targets]);
  requireEach('document', documents, (row) => [
    [row.holderId, cast],
    [row.placeId, places],
    ...each(row.tierIds, rates),
    ...each(row.factionIds, groups),
    ...each(row.characterIds, cast),
  ]);
  requireEach('fichier', files, (row) => [
    [row.documentId, papers],
    [row.characterId, cast],
    [row.factionId, groups],
  ]);

  if (relationships.some((row) => row.characterAId === row.characterBId))
    throw invalid('relations', 'Une relation unit deux personnages différents.');
  if (documents.some((row) => row.holderId && row.placeId))
    throw invalid('documents', 'Un document commence chez un personnage ou dans un lieu, pas les deux.');
  if (files.some((row) => [row.characterId, row.factionId, row.documentId].filter(Boolean).length > 1))
    throw invalid(
      'fichiers',
      'Une pièce jointe appartient à un seul personnage, à une seule faction ou à un seul document.',
    );
}
