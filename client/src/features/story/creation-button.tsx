import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useUrlParameters } from '../../shared/url/use-url-state';

interface Props {
  label: string;
  /** `?tab=…&new=1` opens the dialog too. Tabs stay mounted, so each must know its own. */
  tab?: string;
  dialog: (close: () => void) => ReactNode;
}

export function CreationButton({ label, tab, dialog }: Props): ReactNode {
  const [params, update] = useUrlParameters();
  const isAsked = params.get('tab') === tab && params.has('new');
  const [isOpen, setIsOpen] = useState(false);
  if (isAsked && !isOpen) setIsOpen(true);

  // The request is taken out of the address, or Back would open the dialog again.
  useEffect(() => {
    if (isAsked) update({ new: '' }, { replace: true });
  });

  return (
    <>
      <Button aria-haspopup="dialog" variant="outline" onClick={() => setIsOpen(true)}>
        <Plus />
        {label}
      </Button>
      {isOpen && dialog(() => setIsOpen(false))}
    </>
  );
}
