import { Info } from 'lucide-react';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { MOVES_TOTALS, type Account } from './account';
import { useRemindToPayMutation } from './account.generated';

export function useRemind(eventId: string): (accounts: Account[]) => Promise<void> {
  const [remind] = useRemindToPayMutation(MOVES_TOTALS);
  return async (accounts) => {
    const { data } = await remind({ variables: { eventId, ids: accounts.map(({ id }) => id) } });
    if (data?.remindToPay) toast(count(data.remindToPay, 'relance envoyée', 'relances envoyées'));
    else toast('Rien n’est parti\u00a0: une seule relance par jour et par personne', Info);
  };
}
