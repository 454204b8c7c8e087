import type { RegisterPanelFragment } from './register-panel.generated';

const AGE_OF_MAJORITY = 18;

/** Whether offering to register a child makes sense. The server checks each child's age. */
export function admitsChildren({ minimumAge, availability, tiers }: RegisterPanelFragment): boolean {
  if (availability === 'CLOSED' || (minimumAge ?? 0) >= AGE_OF_MAJORITY) return false;
  // A tier that needs a code can have seats left in an event that is full for everyone else.
  return availability !== 'FULL' || tiers.some((tier) => tier.availability === 'SEAT');
}
