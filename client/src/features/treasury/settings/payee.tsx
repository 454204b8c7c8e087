import { Text } from '@chakra-ui/react';
import { Landmark, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Detail, Details } from '../../../shared/layout/details';
import { Topic } from '../../../shared/layout/topic';
import { PayeeDialog } from './payee-dialog';
import type { PayeeEventFragment } from './settings.generated';

const LABELS = [
  ['name', 'Nom'],
  ['iban', 'IBAN'],
  ['bic', 'BIC'],
  ['address', 'Adresse'],
  ['instructions', 'Consignes'],
] as const;

export function Payee({ event }: { event: PayeeEventFragment }): ReactNode {
  const { payee, viewerCan } = event;
  return (
    <Topic
      icon={Landmark}
      title="Bénéficiaire"
      lead="À qui adresser virements et chèques. Son nom figure en tête des reçus."
    >
      {payee ? (
        <Details>
          {LABELS.filter(([name]) => payee[name]).map(([name, label]) => (
            <Detail key={name} label={label}>
              <Text whiteSpace="pre-line">{payee[name]}</Text>
            </Detail>
          ))}
        </Details>
      ) : (
        <Text textStyle="sm">
          Aucun pour l’instant&nbsp;: les personnes inscrites ne voient ni IBAN ni adresse.
        </Text>
      )}
      {viewerCan.own ? (
        <DialogButton
          variant="outline"
          alignSelf="start"
          dialog={(close) => <PayeeDialog event={event} onClose={close} />}
        >
          <Pencil />
          {payee ? 'Modifier le bénéficiaire' : 'Indiquer le bénéficiaire'}
        </DialogButton>
      ) : (
        <Text textStyle="sm" color="fg.muted">
          Seul le propriétaire de l’événement peut le modifier.
        </Text>
      )}
    </Topic>
  );
}
