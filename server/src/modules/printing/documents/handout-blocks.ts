import type { Booklet, PrintBlock } from '../../../kernel/ports.js';
import {
  type DocumentKind,
  type Handout,
  handoutOf,
  type Staging,
  type StoryDocument,
} from '../../story/index.js';
import { bullets, headed, note, prose, subtitle } from '../blocks.js';

export const KINDS: Record<DocumentKind, string> = { DOCUMENT: 'Document', OBJECT: 'Objet', CLUE: 'Indice' };

/** What the team prints to hand over: it reads as its holder would read it. */
export function paperOf(staging: Staging, document: StoryDocument): Handout {
  const { holderId: characterId } = document;
  const reader = characterId ? { characterId, stage: 'FULL' as const } : undefined;
  return handoutOf(staging, document, { isCommon: false, revealedAt: null }, reader);
}

export function isImage({ contentType }: Handout['attachments'][number]): boolean {
  return contentType.startsWith('image/');
}

function filesNote(files: Handout['attachments']): PrintBlock[] {
  const names = files.map(({ name }) => name).join(', ');
  return note(names && `${files.length > 1 ? 'Pièces jointes' : 'Pièce jointe'}\u00a0: ${names}`);
}

/** For a sheet: its own in full, and by title those that would repeat on every sheet. */
export function handoutBlocks(handouts: Handout[]): PrintBlock[] {
  const own = handouts.filter(({ isCommon }) => !isCommon);
  const common = handouts.filter(({ isCommon }) => isCommon);
  return [
    ...own.flatMap(({ title, kind, text, attachments }): PrintBlock[] => {
      const body = [...prose(text), ...filesNote(attachments)];
      return headed('entry', title, body.length > 0 ? subtitle(KINDS[kind]) : note(KINDS[kind]), body);
    }),
    ...headed('entry', 'Documents communs, à lire à part', bullets(common.map(({ title }) => title))),
  ];
}

/** It reads nothing but the handout, so it can tell nothing more. */
export function handoutBooklet({ title, text, attachments }: Handout, eventTitle: string): Booklet {
  return {
    title,
    foot: `${title} · ${eventTitle}`,
    blocks: [
      { type: 'title', text: title, overline: eventTitle },
      ...prose(text),
      ...attachments.filter(isImage).map(({ id }): PrintBlock => ({ type: 'picture', pictureId: id })),
      ...filesNote(attachments.filter((file) => !isImage(file))),
    ],
  };
}
