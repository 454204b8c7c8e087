import { Pencil, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DialogButton } from '../../../../../shared/dialogs/dialog-button';
import { QUIET } from '../../../../../shared/layout/quiet-button';
import type { ReviewedItemFragment } from '../review.generated';
import { EditDialog } from './edit-dialog';
import { RewriteDialog } from './rewrite-dialog';
import type { RewriteValues } from './rewrite-values';

export function ReworkButtons({ item }: { item: ReviewedItemFragment }): ReactNode {
  const [lastRequest, setLastRequest] = useState<RewriteValues>();
  if (item.isRewriting) return null;
  const look = { ...QUIET, flexGrow: { base: 1, md: 0 } };
  return (
    <>
      {item.fields.length > 0 && (
        <DialogButton {...look} dialog={(close) => <EditDialog item={item} onClose={close} />}>
          <Pencil />
          Modifier
        </DialogButton>
      )}
      {item.canRewrite && (
        <DialogButton
          {...look}
          dialog={(close) => (
            <RewriteDialog item={item} lastRequest={lastRequest} onRequest={setLastRequest} onClose={close} />
          )}
        >
          <RefreshCw />
          Régénérer
        </DialogButton>
      )}
    </>
  );
}
