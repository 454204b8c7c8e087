import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { ItemDialog, type ItemDialogProps } from '../../../../shared/items/item-dialog';
import { useEventId } from '../../../../shared/url/use-event-id';
import { HistoryButton } from '../../editor/history-button';

/** An `ItemDialog` for an item whose texts have a history. */
export function StoryItemDialog<Values extends FieldValues, Input>(
  props: ItemDialogProps<Values, Input>,
): ReactNode {
  const { item } = props;
  const eventId = useEventId();
  return (
    <ItemDialog
      {...props}
      history={(restore) =>
        item && (
          <Box>
            <HistoryButton eventId={eventId} itemId={item.id} onRestore={restore} />
          </Box>
        )
      }
    />
  );
}
