import { useEffect, useState } from 'react';
import { useUrlParameters } from '../../shared/url/use-url-state';

/** The values of an address's `edit` and `new`. */
export type OpenedItem = Partial<Record<'edit' | 'new', string>>;

/** Which dialog of a writing room's tab is open. A link may ask for one, once. */
export function useOpenedItem(tab: string): [OpenedItem, (item: OpenedItem) => void] {
  const [params, update] = useUrlParameters();
  const asked = { edit: params.get('edit') ?? undefined, new: params.get('new') ?? undefined };
  const isAsked = params.get('tab') === tab && (asked.edit ?? asked.new) !== undefined;
  const state = useState<OpenedItem>(isAsked ? asked : {});
  useEffect(() => {
    if (isAsked) update({ edit: '', new: '' }, { replace: true });
  });
  return state;
}
