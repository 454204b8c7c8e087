import { Flex, Text } from '@chakra-ui/react';
import { Drama, Grid3x3, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { alphabetically, count, matchesSearch } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../../shared/url/use-url-state';
import { Legend } from '../legend';
import { useIntrigueGridQuery, type GridStoryFragment } from './intrigue-grid.generated';
import { UNWRITTEN, WRITTEN } from './part-marks';
import { PartsTable } from './parts-table';
import { byLeastToPlay, measureWorkloads } from './workloads';

export default function IntrigueGrid({ eventId }: { eventId: string }): ReactNode {
  const query = useIntrigueGridQuery({ variables: { eventId } });
  return (
    <Section title="Personnages et intrigues">
      <QueryResult query={query}>{({ event }) => event && <Overview event={event} />}</QueryResult>
    </Section>
  );
}

function Overview({ event }: { event: GridStoryFragment }): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const [order, setOrder] = useUrlChoice('sort', ['least', 'name']);
  if (event.characters.length === 0 || !event.intrigues?.length) return <NothingToCross event={event} />;

  const loads = measureWorkloads(event).sort(
    order === 'least' ? byLeastToPlay : (a, b) => alphabetically(a.name, b.name),
  );
  const found = loads.filter(({ name }) => matchesSearch(name, search));
  const idle = loads.filter(({ hasTooLittle }) => hasTooLittle).length;
  const unwritten = event.intrigues.flatMap(({ parts }) => parts).filter(({ text }) => !text).length;
  return (
    <>
      <Text fontWeight="medium">
        {idle > 0 ? count(idle, 'personnage a', 'personnages ont') : 'Aucun personnage n’a'} trop peu à jouer.{' '}
        {unwritten > 0 ? count(unwritten, 'texte reste', 'textes restent') : 'Aucun texte ne reste'} à écrire.
      </Text>
      <Flex gap="3" direction={{ base: 'column', lg: 'row' }}>
        <SearchBox label="Rechercher un personnage" value={search} onChange={setSearch} />
        <FilterButtons
          label="Ordre des personnages"
          options={[
            { value: 'least', label: 'Les moins servis d’abord' },
            { value: 'name', label: 'Par nom' },
          ]}
          value={order}
          onChange={setOrder}
        />
      </Flex>
      <Legend
        label="Légende"
        entries={[
          WRITTEN,
          UNWRITTEN,
          {
            mark: <TriangleAlert size={18} color="var(--chakra-colors-orange-fg)" />,
            meaning: 'Trop peu à jouer',
          },
        ]}
      />
      {found.length > 0 ? (
        <PartsTable event={event} loads={found} />
      ) : (
        <EmptyState icon={Drama} title="Aucun personnage trouvé" />
      )}
      <Text textStyle="sm" color="fg.muted">
        Un personnage a trop peu à jouer s’il n’a aucune intrigue, ou moins de la moitié du nombre médian.
        {event.viewerCan.writeStory &&
          ' Choisissez une case pour écrire son texte\u00a0: dans une case vide, écrire ajoute le personnage à l’intrigue.'}
      </Text>
    </>
  );
}

function NothingToCross({ event: { characters } }: { event: GridStoryFragment }): ReactNode {
  const hasCast = characters.length > 0;
  return (
    <EmptyState
      icon={Grid3x3}
      title={hasCast ? 'Aucune intrigue' : 'Aucun personnage'}
      description="La grille croise les personnages et les intrigues, pour montrer qui a trop peu à jouer."
    >
      <ButtonLink to={hasCast ? '?tab=intrigues' : '?tab=characters'} variant="outline">
        {hasCast ? 'Ouvrir les intrigues' : 'Ouvrir les personnages'}
      </ButtonLink>
    </EmptyState>
  );
}
