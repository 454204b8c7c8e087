import type { SheetStage } from '../../../shared/api/schema.generated';
import { count } from '../../../shared/format/text';
import type { SheetStateFragment } from './publish-sheets.generated';
import { isDue } from './release-outcome';

/** Says what publishing these characters now would do. */
export function forecast(characters: SheetStateFragment[], stage: SheetStage): string {
  const cast = characters.filter(({ assignments }) => assignments?.length);
  const due = cast.filter((character) => isDue(character, stage));
  const broken = due.filter(({ sheetProblem }) => sheetProblem).length;
  const tally = (total: number, one: string, several: string): string =>
    total > 0 ? `${count(total, one, several)}.` : '';
  return [
    tally(due.length - broken, 'fiche va partir', 'fiches vont partir'),
    // The broken mark may be in a text that the teaser leaves out.
    stage === 'FULL'
      ? tally(broken, 'fiche à corriger sera retenue', 'fiches à corriger seront retenues')
      : tally(broken, 'fiche à corriger risque d’être retenue', 'fiches à corriger risquent d’être retenues'),
    tally(cast.length - due.length, 'fiche déjà remise ne change pas', 'fiches déjà remises ne changent pas'),
    tally(characters.length - cast.length, 'rôle n’a pas d’interprète', 'rôles n’ont pas d’interprète'),
  ].join(' ');
}
