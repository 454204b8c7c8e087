import type { ReactNode } from 'react';
import type { RelationshipType } from '../../../shared/api/schema.generated';
import { RELATIONSHIP_TYPES } from '../relationships/types';
import type { TieFragment } from './network.generated';

export type TieKind = Pick<TieFragment, 'type' | 'isSecret'>;

export const TYPES = Object.keys(RELATIONSHIP_TYPES) as RelationshipType[];

export const SECRET_DASHES = '6 5';

/** So that colour is not the only sign of a type. Each path is relative to the middle of its shape. */
export const SHAPES: Record<RelationshipType, string> = {
  ALLY: 'm-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0z',
  ENEMY: 'm0-7l7 12h-14z',
  ROMANTIC: 'm0 7l-6-7a3.7 3.7 0 0 1 6-4a3.7 3.7 0 0 1 6 4z',
  FAMILY: 'm-5-5h10v10h-10z',
  OTHER: 'm0-7l5 7l-5 7l-5-7z',
};

export const tieColor = (type: RelationshipType): string =>
  `light-dark(${[600, 400].map((shade) => `var(--chakra-colors-${RELATIONSHIP_TYPES[type].color}-${shade})`).join()})`;

export function tieLabel({ type, isSecret }: TieKind): string {
  return `${RELATIONSHIP_TYPES[type].label}${isSecret ? ' (relation secrète)' : ''}`;
}

/** The shape of a type, in a dashed ring when the relationship is secret. */
export function TieMark({ type, isSecret, size = 24 }: TieKind & { size?: number }): ReactNode {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="-12 -12 24 24"
      style={{ color: tieColor(type), flex: 'none' }}
    >
      <path d={`M0 0${SHAPES[type]}`} fill="currentColor" />
      {isSecret && (
        <circle r="11" fill="none" stroke="currentColor" strokeWidth="1.5" strokeDasharray="4 3" />
      )}
    </svg>
  );
}
