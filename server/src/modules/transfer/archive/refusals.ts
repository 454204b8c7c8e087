import { Refusal } from '../../../kernel/errors.js';

export function foreign(): Refusal {
  return new Refusal(
    'VALIDATION',
    'Ce fichier n’est pas une archive Coulisses : choisissez le fichier ZIP donné par « Exporter l’archive ».',
  );
}

export function damaged(cause: string): Refusal {
  return new Refusal('VALIDATION', `Cette archive est abîmée : ${cause}. Exportez-la de nouveau.`);
}

export function overLimit(limit: string): Refusal {
  return new Refusal('LIMIT_REACHED', `Cette archive dépasse la limite de ${limit}.`);
}

/** For an archive that is whole, but breaks one of the product's rules. `sentence` is that rule's. */
export function invalid(place: string, sentence: string): Refusal {
  return new Refusal('VALIDATION', `Cette archive est refusée (${place}). ${sentence}`);
}

/** Says where in the archive a rule that `work` enforces is broken. */
export async function at<Result>(place: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? invalid(place, error.message) : error;
  }
}
