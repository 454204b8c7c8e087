import { Stack } from '@chakra-ui/react';
import { Clock, HandHelping, NotebookPen, Search, Wrench } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { GameLog } from '../../features/game-master/log/game-log';
import { NowAndNext } from '../../features/game-master/now/now-and-next';
import { Reveals } from '../../features/game-master/reveals/reveals';
import { RunTabs } from '../../features/game-master/run-tabs';
import { RunTools } from '../../features/game-master/run-tools';
import { OpenedRole } from '../../features/game-master/search/opened-role';
import { SheetSearch } from '../../features/game-master/search/sheet-search';
import { useOpenedRole } from '../../features/game-master/search/use-opened-role';
import { TakeAlong } from '../../features/offline/take-along';
import { PreviewedBook } from '../../features/sheets/previewed-book';
import { CastContext } from '../../shared/story-text/cast-context';
import type { RunEventFragment, RunStoryFragment } from './run-page.generated';

export function RunScreen({ event, story }: { event: RunEventFragment; story: RunStoryFragment }): ReactNode {
  const { id, characters, timeZone } = story;
  const [openedId, close] = useOpenedRole();
  const opened = characters.find((role) => role.id === openedId);
  const cast = useMemo(
    () => ({ eventId: id, names: new Map(characters.map((role) => [role.id, role.name])) }),
    [id, characters],
  );
  const tabs = [
    { id: 'now', label: 'En cours', icon: Clock, content: <NowAndNext event={story} /> },
    { id: 'search', label: 'Fiches', icon: Search, content: <SheetSearch event={story} /> },
    { id: 'reveals', label: 'Révélations', icon: HandHelping, content: <Reveals event={story} /> },
    { id: 'log', label: 'Journal', icon: NotebookPen, content: <GameLog eventId={id} timeZone={timeZone} /> },
    {
      id: 'tools',
      label: 'Outils',
      icon: Wrench,
      content: (
        <Stack gap="6">
          <TakeAlong eventId={id} />
          <RunTools eventId={id} canCheckIn={event.viewerCan.readRegistrations} />
        </Stack>
      ),
    },
  ];
  return (
    <CastContext value={cast}>
      {/* Kept, so that the results are still there on the way back. */}
      <div hidden={opened !== undefined}>
        <RunTabs tabs={tabs} />
      </div>
      {opened && (
        <OpenedRole key={opened.id} role={opened} onClose={close}>
          <PreviewedBook characterId={opened.id} stage="FULL" eventTitle={event.title} timeZone={timeZone} />
        </OpenedRole>
      )}
    </CastContext>
  );
}
