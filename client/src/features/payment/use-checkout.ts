import { refreshScreen } from '../../shared/api/refresh-screen';
import { toast } from '../../shared/feedback/toasts';
import { useStartCheckoutMutation } from './payment.generated';

/** Leaves for the provider's page. It ends before the page is left, so Back finds no button still waiting. */
export function useCheckout(id: string): (amountCents: number) => Promise<void> {
  const [startCheckout, { client }] = useStartCheckoutMutation();
  return async (amountCents) => {
    const { data } = await startCheckout({ variables: { id, amountCents } }).catch((error: unknown) => {
      // An outage lengthens the hold, and a refusal often means that the amount or the seat has changed.
      void refreshScreen(client);
      throw error;
    });
    const url = data?.startCheckout.url;
    if (url) {
      location.assign(url);
      return;
    }
    toast('Votre paiement précédent vient d’être reçu.');
    await refreshScreen(client);
  };
}
