import { Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Form } from '../../shared/forms/form';
import { RadioCards } from '../../shared/forms/radio-cards';
import { ChildFields } from './child-fields';
import { useMyChildrenQuery, type ChildFragment } from './children.generated';
import { describeBirth } from './describe-birth';
import { useChildForm } from './use-child-form';

const NEW = 'new';

interface Props {
  excludedIds: string[];
  /** What follows, once a child is chosen or added. */
  children: (child: ChildFragment) => ReactNode;
}

export function ChildPicker({ excludedIds, children }: Props): ReactNode {
  const query = useMyChildrenQuery();
  const [chosenId, setChosenId] = useState<string>();
  return (
    <QueryResult query={query}>
      {({ myChildren }) => {
        const offered = myChildren.filter(({ id }) => id === chosenId || !excludedIds.includes(id));
        const child = chosenId ? offered.find(({ id }) => id === chosenId) : offered[0];
        const options = Object.fromEntries(
          offered.map((each) => [each.id, { label: each.displayName, hint: describeBirth(each) }]),
        );
        return (
          <Stack gap="4">
            {offered.length > 0 && (
              <RadioCards<string>
                label="Enfant"
                options={{
                  ...options,
                  [NEW]: { label: 'Un autre enfant', hint: 'À ajouter à votre profil' },
                }}
                value={child?.id ?? NEW}
                onChange={setChosenId}
              />
            )}
            {child ? children(child) : <NewChild onAdded={setChosenId} />}
          </Stack>
        );
      }}
    </QueryResult>
  );
}

function NewChild({ onAdded }: { onAdded: (id: string) => void }): ReactNode {
  const form = useChildForm(undefined, onAdded);
  return (
    <Form form={form} submitLabel="Continuer">
      <ChildFields control={form.control} />
    </Form>
  );
}
