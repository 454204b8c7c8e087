import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SpreadsheetDialog } from '../../../shared/spreadsheet/spreadsheet-dialog';
import { Hint } from '../hint';
import { ImportPreview } from './import-preview';

const TITLES = ['Nom', 'Choix 1', 'Choix 2', 'Refus'];
const ROWS = [
  ['Alix Morel', 'Orme', 'La Pie', 'Le Bailli'],
  ['Sacha Roy', 'La Pie', 'Le Bailli', 'Orme'],
];

export function ImportDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  return (
    <SpreadsheetDialog
      title="Importer des vœux"
      layout="Une ligne par personne inscrite&nbsp;: son nom, puis des personnages ou des factions par ordre de préférence."
      preview={(file, onBack) => (
        <ImportPreview eventId={eventId} file={file} onBack={onBack} onImported={onClose} />
      )}
      onClose={onClose}
    >
      <chakra.table
        textStyle="sm"
        css={{ '& :is(th, td)': { px: '2', py: '1', borderWidth: '1px', textAlign: 'start' } }}
      >
        <chakra.caption textAlign="start" fontWeight="semibold" pb="1">
          Exemple
        </chakra.caption>
        <chakra.thead bg="bg.muted">
          <tr>
            {TITLES.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </chakra.thead>
        <tbody>
          {ROWS.map((cells) => (
            <tr key={cells[0]}>
              {cells.map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </chakra.table>
      <Hint>
        Les colonnes Refus, Genres, Thèmes, Avec et Éviter sont facultatives&nbsp;; séparez-y les valeurs par
        des virgules. Une cellule vide n’efface rien. Vous vérifierez un aperçu avant d’importer.
      </Hint>
    </SpreadsheetDialog>
  );
}
