import { Box } from '@chakra-ui/react';
import {
  BookOpen,
  Drama,
  FileText,
  Flag,
  Grid3x3,
  HeartHandshake,
  ListChecks,
  ScrollText,
  Search,
  Trash2,
  Waypoints,
} from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { StoryCast } from '../../features/story/editor/story-cast';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { useUrlChoice } from '../../shared/url/use-url-state';

const Checker = lazy(() => import('../../features/story/checker/checker'));
const Documents = lazy(() => import('../../features/story/documents/documents'));
const Factions = lazy(() => import('../../features/story/factions/factions'));
const IntrigueGrid = lazy(() => import('../../features/story/grid/intrigue-grid'));
const Network = lazy(() => import('../../features/story/network/network'));
const Relationships = lazy(() => import('../../features/story/relationships/relationships'));
const SheetDesk = lazy(() => import('../../features/story/casting/sheet-desk'));
const StorySearch = lazy(() => import('../../features/story/search/story-search'));
const StoryTrash = lazy(() => import('../../features/story/trash/story-trash'));
const TeamCharacters = lazy(() => import('../../features/story/characters/team-characters'));
const TeamIntrigues = lazy(() => import('../../features/story/intrigues/team-intrigues'));

const TABS = [
  { id: 'characters', label: 'Personnages', icon: Drama, View: TeamCharacters },
  { id: 'intrigues', label: 'Intrigues', icon: ScrollText, View: TeamIntrigues },
  { id: 'factions', label: 'Factions', icon: Flag, View: Factions },
  { id: 'relationships', label: 'Relations', icon: HeartHandshake, View: Relationships },
  { id: 'network', label: 'Réseau', icon: Waypoints, View: Network },
  { id: 'grid', label: 'Grille', icon: Grid3x3, View: IntrigueGrid },
  { id: 'documents', label: 'Documents', icon: FileText, View: Documents },
  { id: 'sheets', label: 'Fiches', icon: BookOpen, View: SheetDesk },
  { id: 'checker', label: 'Contrôle', icon: ListChecks, View: Checker },
  { id: 'search', label: 'Recherche', icon: Search, View: StorySearch },
  { id: 'trash', label: 'Corbeille', icon: Trash2, View: StoryTrash },
];

// All stay in view: each under its icon when the row is tight, and in two rows on a phone.
const ALL_TABS = {
  '& > div > [role=tablist]': { flexWrap: 'wrap' },
  '& > div > [role=tablist] > *': {
    '@container (width < 78rem)': { flexGrow: 1, flexDirection: 'column', gap: '0.5', h: '14', px: '0' },
    '@container (width < 40rem)': { flexBasis: '15%', minW: 'max-content' },
  },
};

export function WritingRoom({ eventId }: { eventId: string }): ReactNode {
  const [current] = useUrlChoice('tab', ['characters', ...TABS.map(({ id }) => id)]);
  return (
    <StoryCast eventId={eventId}>
      <Box css={ALL_TABS}>
        <UrlTabs
          label="Sections de l’atelier"
          // Each tab changes what the others show, and they share `edit` and `new`: only the open one is mounted.
          tabs={TABS.map(({ View, ...tab }) => ({
            ...tab,
            content: tab.id === current && <View eventId={eventId} />,
          }))}
        />
      </Box>
    </StoryCast>
  );
}
