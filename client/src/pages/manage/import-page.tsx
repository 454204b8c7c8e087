import type { ReactNode } from 'react';
import { ImportPeople } from '../../features/import/import-people';
import { ManageFrame } from './manage-frame';

export default function ImportPage(): ReactNode {
  return (
    <ManageFrame title="Importer des participants" needs="manageRegistrations">
      {(event) => <ImportPeople event={event} />}
    </ManageFrame>
  );
}
