export interface BrokenMark {
  from: number;
  to: number;
  cause: string;
}

// In turn: a pair of braces, a brace left open, and what leads to a brace that nothing opened.
const BRACES = /\{[^{}\n]*\}|\{[^{}\n]*|[^{}\n]*\}|[^{}\n]+/g;

function causeOf(piece: string): string | undefined {
  const forms = piece.split('|').length;
  const [isOpened, isClosed] = [piece.startsWith('{'), piece.endsWith('}')];
  if (forms === 1 || (!isOpened && !isClosed)) return undefined;
  if (!isClosed) return 'il manque l’accolade fermante «\u00a0}\u00a0»';
  if (!isOpened) return 'il manque l’accolade ouvrante «\u00a0{\u00a0»';
  if (/@(?!\[|[\da-f-]{36}\}$)/.test(piece))
    return 'choisissez le personnage avec le bouton d’accord, plutôt qu’avec «\u00a0@\u00a0»';
  return forms === 3 ? undefined : `il faut trois formes (masculin, féminin, neutre), et non\u00a0${forms}`;
}

/** Braces with no bar, and bars with no brace, are plain text. */
export function findBrokenMarks(text: string): BrokenMark[] {
  return [...text.matchAll(BRACES)].flatMap(({ 0: piece, index }) => {
    const cause = causeOf(piece);
    if (!cause) return [];
    // With a brace missing, the mark is taken to stop at the word that holds its outermost bar.
    const start = piece.startsWith('{') ? 0 : piece.lastIndexOf(' ', piece.indexOf('|')) + 1;
    const end = piece.endsWith('}') ? piece.length : `${piece} `.indexOf(' ', piece.lastIndexOf('|'));
    return [{ from: index + start, to: index + end, cause }];
  });
}
