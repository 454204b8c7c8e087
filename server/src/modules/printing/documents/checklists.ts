import type { ChecklistItem, PrintBlock } from '../../../kernel/ports.js';
import {
  composerOf,
  type Handout,
  hasReader,
  intendedIds,
  sheetHandouts,
  type Staging,
  type Story,
  type StoryDocument,
} from '../../story/index.js';
import { headed, subtitle } from '../blocks.js';
import { isImage } from './handout-blocks.js';
import { cardNumbers } from './print-cards.js';

function checklist(items: ChecklistItem[]): PrintBlock[] {
  return items.length > 0 ? [{ type: 'checklist', items }] : [];
}

function fileItem({ name }: { name: string }): ChecklistItem {
  return { text: name, tag: 'Pièce jointe' };
}

/** Where each paper of a game must be before it starts. */
export class Checklists {
  private readonly numbers: Map<string, number>;
  private readonly staging: Staging;

  constructor(
    private readonly story: Story,
    staging: Staging,
  ) {
    // What a rehearsal revealed belongs in no envelope.
    this.staging = { ...staging, reveals: [] };
    this.numbers = cardNumbers(staging.documents);
  }

  /** `playerNames` is by registration. */
  envelopes(playerNames: Map<string, string>): PrintBlock[] {
    const compose = composerOf(this.story);
    return this.story.characters.flatMap(({ id: characterId, name }) => {
      const roles = this.staging.assignments.filter((role) => role.characterId === characterId);
      const files = (compose(characterId)?.attachments ?? []).map(fileItem);
      return (roles.length > 0 ? roles : [undefined]).flatMap((role) => {
        const handouts = sheetHandouts(this.staging, { ...role, characterId, stage: 'FULL' });
        const sheet = { text: 'Sa fiche de personnage', tag: 'Fiche' };
        return headed(
          'entry',
          name,
          subtitle(role ? (playerNames.get(role.registrationId) ?? 'Rôle attribué') : 'Rôle à attribuer'),
          checklist([sheet, ...files, ...this.handedItems(characterId, handouts)]),
        );
      });
    });
  }

  places(): PrintBlock[] {
    const lying = this.story.documents.filter(({ isHeldBack }) => !isHeldBack);
    return this.story.entries.flatMap(({ id, title }) =>
      headed(
        'entry',
        title,
        checklist(lying.flatMap((one) => (one.placeId === id ? this.itemsOf(one) : []))),
      ),
    );
  }

  kept(): PrintBlock[] {
    const { documents, memberships } = this.story;
    const heldBack = documents.filter(({ isHeldBack }) => isHeldBack);
    const homeless = documents.filter(
      (one) =>
        !one.isHeldBack &&
        (this.numbers.has(one.id) ? !one.holderId && !one.placeId : !hasReader(one, memberships)),
    );
    return [
      ...headed(
        'entry',
        'En réserve',
        checklist(heldBack.flatMap((one) => this.itemsOf(one, this.aimOf(one)))),
      ),
      ...headed('entry', 'Sans personnage ni lieu', checklist(homeless.flatMap((one) => this.itemsOf(one)))),
    ];
  }

  /** A card goes to its holder alone: its other readers have its text on their sheets. */
  private handedItems(characterId: string, handouts: Handout[]): ChecklistItem[] {
    const byId = new Map(handouts.map((handout) => [handout.documentId, handout]));
    const common = handouts.filter(({ isCommon, kind }) => isCommon && kind === 'DOCUMENT');
    const own = this.story.documents.filter(({ id, holderId }) =>
      this.numbers.has(id) ? byId.has(id) && holderId === characterId : byId.get(id)?.isCommon === false,
    );
    const titles = common.map(({ title }) => title).join('\u00a0· ');
    return [
      ...(titles ? [{ text: titles, tag: common.length > 1 ? 'Communs' : 'Commun' }] : []),
      ...own.flatMap((one) => this.itemsOf(one)),
    ];
  }

  private aimOf(document: StoryDocument): string {
    const { characters, places } = this.staging;
    const ids = new Set(intendedIds(this.staging, document));
    const names = characters.filter(({ id }) => ids.has(id)).map(({ name }) => name);
    const readers =
      names.length > 1 && names.length === characters.length ? 'tout le monde' : names.join(', ');
    const place = places.find(({ id }) => id === document.placeId);
    return (readers && `, pour ${readers}`) + (place ? ` (${place.title})` : '');
  }

  private itemsOf({ id, title, masterNotes, holderId }: StoryDocument, aim = ''): ChecklistItem[] {
    const number = this.numbers.get(id);
    // A card shows its own pictures.
    const files = this.staging.files.filter((file) => file.documentId === id && !(number && isImage(file)));
    const markdown = masterNotes && this.staging.resolve(masterNotes, holderId ?? undefined);
    return [
      { text: title + aim, tag: number ? `Carte\u00a0${number}` : 'Document', markdown },
      ...files.map(fileItem),
    ];
  }
}
