import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../shared/copy-button';
import { Prose } from '../../shared/layout/prose';
import type { Bill } from './bill';

export function OfflineDetails({ bill: { event, payee, reference, viewerCan } }: { bill: Bill }): ReactNode {
  const methods = event.paymentTerms.offlineMethods;
  if (methods.length === 0 && viewerCan.startCheckout && !payee?.instructions) return null;
  return (
    <Stack gap="4" textStyle="sm">
      {methods.includes('TRANSFER') && (
        <Way title="Par virement">
          {payee?.iban ? (
            <>
              <Text>
                Bénéficiaire&nbsp;: {payee.name}
                {payee.bic && ` · BIC\u00a0: ${payee.bic}`}
              </Text>
              <Copyable label="IBAN" action="Copier l’IBAN" text={payee.iban} />
            </>
          ) : (
            <Text>Demandez son IBAN à l’équipe.</Text>
          )}
          <Copyable label="Référence à indiquer" action="Copier la référence" text={reference} />
        </Way>
      )}
      {methods.includes('CHEQUE') && (
        <Way title="Par chèque">
          <Text>
            {payee ? `Ordre\u00a0: ${payee.name}.` : 'Demandez l’ordre à l’équipe.'} Écrivez la référence{' '}
            <Text as="strong" whiteSpace="nowrap">
              {reference}
            </Text>{' '}
            au dos.
          </Text>
          {payee?.address && <Text whiteSpace="pre-line">Adresse d’envoi&nbsp;: {payee.address}</Text>}
        </Way>
      )}
      {methods.includes('CASH') && (
        <Way title="En espèces">
          <Text>À remettre en main propre à l’équipe.</Text>
        </Way>
      )}
      {payee?.instructions && (
        <Way title="Consignes de l’équipe">
          <Prose text={payee.instructions} />
        </Way>
      )}
      <Text color="fg.muted">
        Un règlement fait auprès de l’équipe apparaît ici dès qu’elle l’enregistre.
      </Text>
    </Stack>
  );
}

function Way({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap="1.5">
      <Heading as="h3" size="md">
        {title}
      </Heading>
      {children}
    </Stack>
  );
}

function Copyable({ label, action, text }: { label: string; action: string; text: string }): ReactNode {
  return (
    <Flex gap="2" px="3" py="2" align="center" wrap="wrap" bg="bg.subtle" borderWidth="1px" rounded="l2">
      <Text flex="1" minW="32">
        <Text as="span" display="block" color="fg.muted">
          {label}
        </Text>
        <strong>{text}</strong>
      </Text>
      <CopyButton text={text} aria-label={action}>
        Copier
      </CopyButton>
    </Flex>
  );
}
