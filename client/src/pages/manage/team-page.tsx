import type { ReactNode } from 'react';
import { Team } from '../../features/team/team';
import { ManageFrame } from './manage-frame';

export default function TeamPage(): ReactNode {
  return <ManageFrame title="Équipe">{(event) => <Team event={event} />}</ManageFrame>;
}
