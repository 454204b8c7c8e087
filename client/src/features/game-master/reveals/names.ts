import { inSentence } from '../../../shared/format/names';
import { listOf } from '../../../shared/format/text';

/** `Soizic et le docteur Favre`, inside a sentence. */
export const namesOf = (characters: { name: string }[]): string =>
  listOf(characters.map(({ name }) => inSentence(name)));

export const isAmong = (characters: { id: string }[], { id }: { id: string }): boolean =>
  characters.some((one) => one.id === id);
