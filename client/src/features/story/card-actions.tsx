import { Flex, IconButton } from '@chakra-ui/react';
import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { FailureNotice } from '../../shared/feedback/notice';
import { quote } from '../../shared/format/text';
import { ButtonLink } from '../../shared/layout/button-link';
import { QUIET } from '../../shared/layout/quiet-button';

interface Props<Item> {
  name: string;
  editorPath: string;
  item: Item;
  /** The list as it is shown, in which the item moves. */
  list: Item[];
  onSwap: (ids: string[]) => Promise<unknown>;
  onDelete: () => Promise<unknown>;
  /** What undoing the deletion would not bring back. The user is then asked first. */
  loss?: string;
}

/** The buttons of a card whose item has a page of its own. */
export function CardActions<Item extends { id: string }>({ name, editorPath, item, list, onSwap, onDelete, loss }: Props<Item>): ReactNode {
  const index = list.indexOf(item);
  const swapFrom = (first: number): Promise<unknown> => onSwap(list.slice(first, first + 2).map(({ id }) => id).reverse());
  const up = useAction(() => swapFrom(index - 1));
  const down = useAction(() => swapFrom(index));
  const deletion = useAction(onDelete);
  const bin = { ...QUIET, 'aria-label': `Supprimer ${name}`, title: 'Supprimer', children: <Trash2 /> };
  return (
    <>
      <FailureNotice failure={up.failure ?? down.failure ?? deletion.failure} />
      <Flex pt="3" borderTopWidth="1px" colorPalette="gray">
        <ButtonLink to={editorPath} aria-label={`Modifier ${name}`} variant="outline" px="3" me="auto">
          <Pencil />
          Modifier
        </ButtonLink>
        <IconButton {...QUIET} aria-label={`Monter ${name}`} title="Monter" disabled={index === 0} onClick={up.run}>
          <ArrowUp />
        </IconButton>
        <IconButton {...QUIET} aria-label={`Descendre ${name}`} title="Descendre" disabled={index === list.length - 1} onClick={down.run}>
          <ArrowDown />
        </IconButton>
        {loss ? (
          <ConfirmButton {...bin} question={`Supprimer ${quote(name)}\u00a0?`} consequence={loss} confirmLabel="Supprimer" onConfirm={onDelete} />
        ) : (
          <IconButton {...bin} loading={deletion.isRunning} onClick={deletion.run} />
        )}
      </Flex>
    </>
  );
}
