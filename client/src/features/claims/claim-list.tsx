import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ClaimCard } from './claim-card';
import type { ClaimCardFragment } from './claims.generated';

export default function ClaimList({ claims }: { claims: ClaimCardFragment[] }): ReactNode {
  if (claims.length === 0) return null;
  return (
    <Stack as="ul" aria-label="Inscriptions faites avec votre adresse" gap="2.5">
      {claims.map((claim) => (
        <li key={claim.id}>
          <ClaimCard claim={claim} />
        </li>
      ))}
    </Stack>
  );
}
