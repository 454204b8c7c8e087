import { invalidFields } from '../../../kernel/errors.js';
import { fold } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import { namedTiers, type Tier } from '../../registrations/index.js';
import type { ImportTierInput } from './import.inputs.js';
import type { ImportTier } from './import.types.js';
import type { Entry } from './read-import.js';

/** With no price column, the lower amounts may be deposits. */
function likeliestPrice(entries: Entry[]): number | undefined {
  const prices = entries.flatMap(({ priceCents }) => priceCents ?? []);
  const [commonest] = [...groupBy(prices, (price) => price).values()].sort((a, b) => b.length - a.length);
  return (
    commonest?.[0] ?? (entries.reduce((most, { statedCents }) => Math.max(most, statedCents), 0) || undefined)
  );
}

/** Ticket shops say « Place PJ » where a team says « PJ ». */
const FILLERS = new Set(['place', 'billet', 'tarif', 'inscription', 'entree', 'pass']);

function gistOf(name: string): string {
  return fold(name)
    .split(' ')
    .filter((word) => !FILLERS.has(word))
    .join(' ');
}

function findNamesake(tiers: Tier[], foldedName: string): Tier | undefined {
  const exact = tiers.find(({ name }) => fold(name) === foldedName);
  const alike = foldedName ? tiers.filter(({ name }) => gistOf(name) === gistOf(foldedName)) : tiers;
  return exact ?? (alike.length === 1 ? alike[0] : undefined);
}

/** By folded name. Unless told otherwise, an unknown name is created, except as an event's only price. */
export function mapTiers(
  entries: Entry[],
  tiers: Tier[],
  choices: ImportTierInput[],
  eventPriceCents: number,
): Map<string, ImportTier> {
  const named = namedTiers(tiers);
  const groups = groupBy(entries, ({ tierName }) => fold(tierName));
  const isSinglePrice = named.length === 0 && [...groups.keys()].filter(Boolean).length <= 1;
  const chosen = new Map(choices.map((choice) => [fold(choice.name), choice]));
  return new Map(
    [...groups].map(([key, group]) => {
      const choice = chosen.get(key);
      if (choice?.tierId && !named.some(({ id }) => id === choice.tierId))
        throw invalidFields({ tiers: 'Un des tarifs choisis n’existe plus.' });
      const tierId = (choice && !choice.isCreated ? choice.tierId : findNamesake(named, key)?.id) ?? null;
      const isCreated = !tierId && key !== '' && (choice?.isCreated ?? !isSinglePrice);
      const name = key ? (group[0]?.tierName ?? '') : '';
      return [
        key,
        {
          name,
          count: group.length,
          tierId,
          isCreated,
          priceCents: likeliestPrice(group) ?? eventPriceCents,
        },
      ];
    }),
  );
}
