import type { RegistrationStatus } from '../../shared/api/schema.generated';
import { useUrlChoice } from '../../shared/url/use-url-state';
import type { ParticipantsEventFragment } from './participants.generated';

interface TierFilter<Row> {
  options: { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
  kept: Row[];
}

export function useTierFilter<Row extends { tier: { id: string } | null; status: RegistrationStatus }>(
  { tiers }: ParticipantsEventFragment,
  registrations: Row[],
): TierFilter<Row> {
  const choices = tiers.map(({ id, name }) => ({ value: id, label: name }));
  // Those who registered while the event had a single price.
  if (tiers.length > 0 && registrations.some(({ tier, status }) => !tier && status !== 'CANCELLED')) {
    choices.push({ value: 'none', label: 'Sans tarif' });
  }
  const [value, onChange] = useUrlChoice('tier', ['all', ...choices.map((choice) => choice.value)]);
  return {
    options: [{ value: 'all', label: 'Tous les tarifs' }, ...choices],
    value,
    onChange,
    kept: registrations.filter(({ tier }) => value === 'all' || value === (tier?.id ?? 'none')),
  };
}
