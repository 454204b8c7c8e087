import { inSentence, ofName } from '../../../shared/format/names';
import type { RelationshipFormFragment } from './relationship-dialogs.generated';

export function sideLabel(reader: string, subject: string): string {
  return `Ce que lit ${inSentence(reader)} à propos ${ofName(subject)}`;
}

export type Sides = Pick<RelationshipFormFragment, 'isSecret' | 'textA' | 'textB'>;

export function isOneSidedByMistake({ isSecret, textA, textB }: Sides): boolean {
  return !isSecret && [textA, textB].filter((text) => text?.trim()).length === 1;
}
