import { SimpleGrid } from '@chakra-ui/react';
import { BookOpen, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { Downloads } from '../downloads';
import { PublishSheets } from './publish-sheets';
import { useSheetDeskQuery, type DeskFragment } from './sheet-desk.generated';
import { SheetList } from './sheet-list';
import { SheetReleases } from './sheet-releases';
import { WhoIsWhoSwitch } from './who-is-who-switch';

const DOWNLOADS = [
  {
    file: 'sheets.pdf',
    label: 'Toutes les fiches (PDF)',
    hint: 'En un seul document à imprimer, sans leurs pièces jointes.',
  },
  {
    file: 'sheets.zip',
    label: 'Un PDF par fiche (ZIP)',
    hint: 'Avec leurs pièces jointes, et donc les PDF déposés.',
  },
  { file: 'book.pdf', label: 'Livre du MJ (PDF)', hint: 'Toute l’histoire, pour l’équipe seulement.' },
];

export default function SheetDesk({ eventId }: { eventId: string }): ReactNode {
  const query = useSheetDeskQuery({ variables: { eventId } });
  return <QueryResult query={query}>{({ event }) => event && <Desk event={event} />}</QueryResult>;
}

function Desk({ event }: { event: DeskFragment }): ReactNode {
  const { writeStory } = event.viewerCan;
  if (event.characters.length === 0) {
    const description = 'Chaque personnage a sa fiche\u00a0: commencez par l’onglet Personnages.';
    return <EmptyState icon={BookOpen} title="Aucune fiche" description={description} />;
  }
  return (
    <Section
      title={`Fiches (${event.characters.length})`}
      actions={
        writeStory && (
          <ButtonLink to={`/events/${event.id}/casting`} variant="ghost" px="2">
            <Shuffle />
            Distribuer selon les vœux
          </ButtonLink>
        )
      }
    >
      {writeStory && <PublishSheets event={event} />}
      <SheetReleases event={event} canWrite={writeStory} />
      <SimpleGrid columns={{ base: 1, lg: 2 }} gap="2.5" alignItems="start">
        <Downloads eventId={event.id} summary="Télécharger et imprimer" files={DOWNLOADS} />
        <WhoIsWhoSwitch event={event} canWrite={writeStory} />
      </SimpleGrid>
      <SheetList event={event} />
    </Section>
  );
}
