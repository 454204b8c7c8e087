import { useEffect, useState } from 'react';
import { NEW } from '../../../../shared/items/item-editor';
import { useUrlParameters } from '../../../../shared/url/use-url-state';

/** The item of a list that is being edited, or NEW. A link asks for one with `?edit=ID` or `?add=KIND`. */
export function useEdited(
  kind: string,
  items: { id: string }[],
): [string | undefined, (id?: string) => void] {
  const [params, update] = useUrlParameters();
  const asked = params.get('add') === kind ? NEW : items.find(({ id }) => id === params.get('edit'))?.id;
  const [edited, setEdited] = useState(asked);
  if (asked && asked !== edited) setEdited(asked);

  // The request leaves the address at once, so that closing the editor is not a navigation.
  useEffect(() => {
    if (!asked) return;
    document.getElementById(asked)?.scrollIntoView({ block: 'center' });
    update({ add: '', edit: '' }, { replace: true });
  });

  return [edited, setEdited];
}
