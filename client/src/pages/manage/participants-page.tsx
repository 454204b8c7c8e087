import { Flex } from '@chakra-ui/react';
import { FileUp, ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import Participants from '../../features/participants/participants';
import { ParticipantsTable } from '../../features/participants/table/participants-table';
import { ButtonLink } from '../../shared/layout/button-link';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { useUrlChoice } from '../../shared/url/use-url-state';
import { ManageFrame } from './manage-frame';

const VIEWS = [
  { value: 'table', label: 'Tableau' },
  { value: 'list', label: 'Liste' },
];

export default function ParticipantsPage(): ReactNode {
  const [view, setView] = useUrlChoice<string>('view', ['table', 'list']);
  return (
    <ManageFrame title="Participants" needs="readRegistrations" isWide>
      {(event) => (
        <>
          <Flex my="-3" align="center" justify="space-between" wrap="wrap">
            <FilterButtons label="Affichage" options={VIEWS} value={view} onChange={setView} />
            <Flex me="-2" smDown={{ '& svg': { display: 'none' } }}>
              {event.viewerCan.manageRegistrations && (
                <ButtonLink to={`/events/${event.id}/manage/import`} variant="ghost" px="2">
                  <FileUp />
                  Importer
                </ButtonLink>
              )}
              <ButtonLink to={`/events/${event.id}/manage/check-in`} variant="ghost" px="2">
                <ScanLine />
                Pointage
              </ButtonLink>
            </Flex>
          </Flex>
          {view === 'table' ? <ParticipantsTable event={event} /> : <Participants event={event} />}
        </>
      )}
    </ManageFrame>
  );
}
