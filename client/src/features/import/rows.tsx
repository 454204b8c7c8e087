import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ImportOutcome, RegistrationStatus } from '../../shared/api/schema.generated';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { StatusBadge, type StatusLook } from '../../shared/layout/status-badge';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { PagedList } from '../../shared/lists/paged-list';
import { useUrlChoice } from '../../shared/url/use-url-state';
import type { PreviewFragment } from './import.generated';

const OUTCOMES: Record<ImportOutcome, StatusLook> = {
  CREATED: { label: 'Ajout', color: 'green' },
  UPDATED: { label: 'Mise à jour', color: 'blue' },
  UNCHANGED: { label: 'Sans changement', color: 'gray' },
};

// A confirmed seat goes without saying.
const STATUSES: Partial<Record<RegistrationStatus, StatusLook>> = {
  PENDING: { label: 'En attente', color: 'yellow' },
  WAITING_LIST: { label: 'Liste d’attente', color: 'yellow' },
  CANCELLED: { label: 'Annulé', color: 'red' },
};

export function Rows({ preview: { rows, counts } }: { preview: PreviewFragment }): ReactNode {
  const [filter, setFilter] = useUrlChoice('outcome', ['ALL', 'CREATED', 'UPDATED', 'UNCHANGED']);
  const shown = rows.filter(({ outcome }) => filter === 'ALL' || outcome === filter);
  return (
    <Section title="Personnes">
      <FilterButtons
        label="Filtrer par résultat"
        options={[
          { value: 'ALL', label: `Toutes (${rows.length})` },
          { value: 'CREATED', label: `Ajouts (${counts.created})` },
          { value: 'UPDATED', label: `Mises à jour (${counts.updated})` },
          { value: 'UNCHANGED', label: `Sans changement (${counts.unchanged})` },
        ]}
        value={filter}
        onChange={setFilter}
      />
      <PagedList
        label="Personnes du fichier"
        items={shown.map((row) => ({ ...row, id: String(row.line) }))}
        pageSize={10}
        empty={<Text color="fg.muted">Personne dans ce cas.</Text>}
      >
        {({ line, name, email, outcome, status, details }) => (
          <Panel gap="1" p="3" md={{ p: '3' }}>
            <Flex columnGap="2" rowGap="1" align="center" wrap="wrap">
              <Text fontWeight="semibold" me="auto" minW="0">
                {name}
              </Text>
              {STATUSES[status] && <StatusBadge {...STATUSES[status]} />}
              <StatusBadge {...OUTCOMES[outcome]} />
            </Flex>
            <Text textStyle="sm" color="fg.muted">
              Ligne {line} · {email ?? 'sans adresse e-mail'}
            </Text>
            {details.length > 0 && <Text textStyle="sm">{details.join(' · ')}</Text>}
          </Panel>
        )}
      </PagedList>
    </Section>
  );
}
