import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FindingKind } from '../../../../shared/api/schema.generated';
import { formatNumber } from '../../../../shared/format/numbers';
import { Section } from '../../../../shared/layout/section';
import type { FindingFragment } from '../../checker/checker.generated';
import { FindingGroup } from '../../checker/finding-group';
import { FINDING_KINDS } from '../../checker/finding-kinds';
import { AskButton } from '../ask/ask-button';

export function Repairs({ eventId, findings }: { eventId: string; findings: FindingFragment[] }): ReactNode {
  const repairable = findings.filter(({ isRepairable }) => isRepairable);
  const hasAny = repairable.length > 0;
  return (
    <Section
      title={`Points à réparer (${formatNumber(repairable.length)})`}
      actions={
        hasAny && (
          <AskButton eventId={eventId} task="REPAIR" variant="solid">
            Réparer
          </AskButton>
        )
      }
    >
      {!hasAny && (
        <Text color="fg.muted">Le contrôle de l’histoire ne relève rien que l’assistant puisse réparer.</Text>
      )}
      {(Object.keys(FINDING_KINDS) as FindingKind[]).map((kind) => (
        <FindingGroup key={kind} findings={repairable.filter((finding) => finding.kind === kind)} />
      ))}
    </Section>
  );
}
