import { count, quote } from '../format/text';

/** The server looks for nothing shorter. */
export const SHORTEST_SEARCH = 2;
const MOST_HITS = 50;

/** Sums up a search of the story. */
export function describeHits(total: number, text: string): string {
  if (total === 0) return `Aucun texte ne contient ${quote(text)}. Essayez un mot plus court.`;
  if (total < MOST_HITS) return count(total, 'résultat');
  return `Voici les ${MOST_HITS} premiers résultats. Précisez votre recherche pour voir les autres.`;
}
