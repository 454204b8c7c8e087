import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { UNCACHED } from '../../../shared/api/uncached';
import { Modal } from '../../../shared/dialogs/modal';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import { Pagination } from '../../../shared/lists/pagination';
import { SearchBox } from '../../../shared/lists/search-box';
import { useAudienceNamesQuery } from './audience.generated';
import type { Audience } from './message-input';
import { ROW_BUTTON } from './row-button';
import { withoutTexts } from './use-audience-count';
import { useSettled } from './use-settled';

const LIMIT = 20;

interface Props {
  audience: Audience;
  /** Makes each name a button. */
  onPick?: (userId: string) => void;
  onClose: () => void;
}

export function RecipientsDialog({ audience, onPick, onClose }: Props): ReactNode {
  const [view, setView] = useState({ search: '', page: 1 });
  const [settled] = useSettled(view);
  const query = useAudienceNamesQuery({
    variables: { input: withoutTexts(audience), ...settled, limit: LIMIT },
    ...UNCACHED,
  });
  return (
    <Modal kind="form" title="Destinataires" onDismiss={onClose}>
      <Stack gap="4">
        <SearchBox
          label="Chercher un destinataire"
          value={view.search}
          onChange={(search) => setView({ search, page: 1 })}
        />
        <QueryResult query={query}>
          {({ communicationPreview: { recipients } }) => (
            <>
              <Text role="status" textStyle="sm" color="fg.muted">
                {count(recipients.total, 'personne')}
              </Text>
              <Stack as="ul" gap="1.5">
                {recipients.items.map(({ userId, name }) => (
                  <li key={userId}>
                    {onPick ? (
                      <Button
                        {...ROW_BUTTON}
                        onClick={() => {
                          onPick(userId);
                          onClose();
                        }}
                      >
                        {name}
                      </Button>
                    ) : (
                      name
                    )}
                  </li>
                ))}
              </Stack>
              <Pagination
                label="Destinataires"
                page={view.page}
                pageCount={Math.ceil(recipients.total / LIMIT)}
                onChange={(page) => setView({ ...view, page })}
              />
            </>
          )}
        </QueryResult>
      </Stack>
    </Modal>
  );
}
