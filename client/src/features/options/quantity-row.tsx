import { chakra, Flex, IconButton, Text } from '@chakra-ui/react';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { OfferSummary } from './offer-summary';
import type { Offer } from './offers';

interface Props {
  control: Control<Record<string, string>>;
  offer: Offer;
  quantity: number;
}

export function QuantityRow({ control, offer, quantity }: Props): ReactNode {
  const { id, name, held, most } = offer;
  const { field, fieldState } = useController({ control, name: id, defaultValue: '' });

  function stepButton(label: string, step: 1 | -1): ReactNode {
    const next = quantity + step;
    const isBlocked = step > 0 ? next > most : next < 0;
    return (
      <IconButton
        aria-label={`${label}\u00a0: ${name}`}
        // A disabled button would drop the focus.
        aria-disabled={isBlocked}
        variant="outline"
        onClick={() => !isBlocked && field.onChange(next === held ? '' : String(next))}
      >
        {step > 0 ? <Plus /> : <Minus />}
      </IconButton>
    );
  }

  return (
    <li>
      <Flex gap="3" align="center">
        <OfferSummary offer={offer} withStock />
        <Flex align="center">
          {stepButton('Retirer', -1)}
          <chakra.output
            aria-label={`Quantité\u00a0: ${name}`}
            minW="8"
            textAlign="center"
            fontWeight="semibold"
          >
            {quantity}
          </chakra.output>
          {stepButton('Ajouter', 1)}
        </Flex>
      </Flex>
      {fieldState.error && (
        <Text role="alert" mt="1" textStyle="sm" color="fg.error" fontWeight="medium">
          {fieldState.error.message}
        </Text>
      )}
    </li>
  );
}
