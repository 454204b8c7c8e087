import type { ReactNode, Ref } from 'react';
import { alphabetically } from '../../../shared/format/text';
import { Choice } from '../../../shared/forms/choice';
import { Panel } from '../../../shared/layout/panel';
import type { NetworkStoryFragment } from './network.generated';
import { PersonTies } from './person-ties';
import type { NetworkView } from './use-network-view';

interface Props {
  ref: Ref<HTMLDivElement>;
  event: NetworkStoryFragment;
  view: NetworkView;
}

export function ChosenPanel({ ref, event, view: { whole, chosen, set } }: Props): ReactNode {
  const options = whole.people
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => alphabetically(a.label, b.label));
  return (
    <Panel ref={ref} gap="3">
      <Choice
        label="Personnage"
        hint={chosen ? undefined : 'Choisissez un personnage pour suivre ses relations.'}
        options={[{ value: '', label: 'Choisir…' }, ...options]}
        value={chosen?.id ?? ''}
        onChange={(id) => set('character', id)}
      />
      {chosen && (
        <PersonTies eventId={event.id} person={chosen} web={whole} canWrite={event.viewerCan.writeStory} />
      )}
    </Panel>
  );
}
