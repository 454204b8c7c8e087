import { Field, ID, ObjectType } from 'type-graphql';
import type { Gender } from '../characters/character.entity.js';
import { Attachment } from '../files/story-file.entity.js';
import type { SheetStage } from '../sheets/sheet.entity.js';
import type { Staging } from '../staging.js';
import { isCommonTo, namedReaderIds } from './audience.js';
import { type DocumentKind, DocumentKindEnum, type StoryDocument } from './document.entity.js';

@ObjectType()
export class Handout {
  @Field(() => ID) documentId!: string;
  @Field(() => DocumentKindEnum) kind!: DocumentKind;
  @Field(() => String) title!: string;
  @Field(() => String, { nullable: true }) text!: string | null;
  @Field(() => [Attachment]) attachments!: Attachment[];
  @Field(() => Boolean) isCommon!: boolean;
  @Field(() => Date, { nullable: true }) revealedAt!: Date | null;
}

/** A held sheet, or with no `registrationId` what every player of that character would get. */
export interface SheetReader {
  characterId: string;
  stage: SheetStage;
  registrationId?: string | undefined;
  gender?: Gender | null | undefined;
}

/** The one place that decides what a reader is told of a document. Nothing is copied unless it is named here. */
export function handoutOf(
  { files, resolve, resolveInPublic }: Staging,
  { id, kind, title, text, audience, isHeldBack }: StoryDocument,
  how: Pick<Handout, 'isCommon' | 'revealedAt'>,
  reader?: SheetReader,
): Handout {
  const read = audience === 'EVERYONE' && !isHeldBack ? resolveInPublic : resolve;
  return {
    ...{ documentId: id, kind, title, ...how },
    text: text && read(text, reader?.characterId, reader?.gender ?? undefined),
    attachments: files
      .filter(({ documentId }) => documentId === id)
      .map((file) => ({ id: file.id, name: file.name, contentType: file.contentType, size: file.size })),
  };
}

/** For the viewer for whom `staging` was read. */
export function commonHandouts(staging: Staging): Handout[] {
  const tierIds = staging.ownSeats.map(({ tierId }) => tierId);
  return staging.documents
    .filter((document) => !document.isHeldBack && isCommonTo(document, tierIds))
    .map((document) => handoutOf(staging, document, { isCommon: true, revealedAt: null }));
}

/** The caller has checked that the viewer may read that sheet. */
export function sheetHandouts(staging: Staging, reader: SheetReader): Handout[] {
  const { characterId, registrationId, stage } = reader;
  const roles = staging.assignments.filter(
    (one) => one.characterId === characterId && (!registrationId || one.registrationId === registrationId),
  );
  // Whoever plays it will be a participant, of a tier that is not known yet.
  const tierIds = roles.length > 0 ? roles.map(({ tierId }) => tierId) : [''];
  const memberships = staging.memberships.filter((member) => member.characterId === characterId);
  const reveals = staging.reveals.filter((reveal) => reveal.characterId === characterId);
  return staging.documents.flatMap((document) => {
    const revealedAt = reveals.find(({ documentId }) => documentId === document.id)?.createdAt ?? null;
    const isCommon = !document.isHeldBack && tierIds.every((tierId) => isCommonTo(document, [tierId]));
    const isNamed =
      !document.isHeldBack && stage === 'FULL' && namedReaderIds(document, memberships).includes(characterId);
    return isCommon || isNamed || revealedAt
      ? handoutOf(staging, document, { isCommon, revealedAt }, reader)
      : [];
  });
}

/** Its holder and those whom its audience stands for, whether or not it is held back. */
export function intendedIds(
  { characters, memberships, assignments }: Staging,
  document: StoryDocument,
): string[] {
  const named = new Set(namedReaderIds(document, memberships));
  const tiersOf = (id: string): string[] =>
    assignments.filter(({ characterId }) => characterId === id).map(({ tierId }) => tierId);
  return characters
    .map(({ id }) => id)
    .filter((id) => named.has(id) || isCommonTo(document, ['', ...tiersOf(id)]));
}
