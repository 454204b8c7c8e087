import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { count } from '../../../shared/format/text';
import { CrossTable, type Cell } from '../cross-table/cross-table';
import type { GridIntrigueFragment, GridStoryFragment } from './intrigue-grid.generated';
import { UNWRITTEN, WRITTEN } from './part-marks';
import type { Workload } from './workloads';

export function PartsTable({ event, loads }: { event: GridStoryFragment; loads: Workload[] }): ReactNode {
  const navigate = useNavigate();
  const intrigues = new Map(event.intrigues?.map((intrigue) => [intrigue.id, intrigue]));
  // After a search, the intrigues of those found come first: they could be far out of sight.
  const shownIds = new Set(loads.map(({ id }) => id));
  const isPlayed = ({ parts }: GridIntrigueFragment): number =>
    Number(parts.some(({ character }) => shownIds.has(character.id)));
  const columns = [...intrigues.values()].sort((a, b) => isPlayed(b) - isPlayed(a));

  function cellAt(characterId: string, intrigueId: string): Cell {
    const part = intrigues.get(intrigueId)?.parts.find(({ character }) => character.id === characterId);
    const look = part && (part.text ? WRITTEN : UNWRITTEN);
    return {
      label: look?.meaning ?? 'Hors de cette intrigue',
      mark: look?.mark,
      onOpen: event.viewerCan.writeStory
        ? () => void navigate(`/events/${event.id}/intrigues/${intrigueId}?field=parts.${characterId}`)
        : undefined,
    };
  }

  return (
    <CrossTable
      label="Grille des intrigues"
      rows={loads.map(({ id, name, hasTooLittle, ...load }) => ({
        id,
        name,
        note: `${count(load.intrigues, 'intrigue')} · ${count(load.relationships, 'relation')}`,
        warning: hasTooLittle ? 'Trop peu à jouer' : undefined,
      }))}
      columns={columns.map(({ id, title }) => ({ id, name: title }))}
      cellAt={cellAt}
    />
  );
}
