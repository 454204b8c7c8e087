import { chakra, Circle, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { reportPartialDate } from '../../../shared/forms/report-partial-date';
import { FIELD_GROUPS } from '../form/field-groups';
import type { Wizard } from './use-wizard';

export function StepList({ wizard: { step, setStep, faultySteps } }: { wizard: Wizard }): ReactNode {
  return (
    <Flex as="ol" aria-label="Étapes" gap="1.5">
      {FIELD_GROUPS.map(({ title }, index) => {
        const isFaulty = faultySteps.includes(index);
        const isCurrent = index === step;
        return (
          <chakra.li key={title} flex="1">
            <chakra.button
              type="button"
              aria-current={isCurrent ? 'step' : undefined}
              aria-label={isFaulty ? `${title}, à corriger` : title}
              display="flex"
              flexDirection={{ base: 'column', sm: 'row' }}
              alignItems="center"
              gap={{ base: '1', sm: '2' }}
              w="full"
              py="2"
              borderBottomWidth="3px"
              borderColor={index <= step ? 'accent.solid' : 'border'}
              color={isFaulty ? 'fg.error' : isCurrent ? 'fg' : 'fg.muted'}
              textStyle={{ base: 'xs', sm: 'sm' }}
              fontWeight="medium"
              whiteSpace="nowrap"
              cursor="pointer"
              focusVisibleRing="outside"
              onClick={() => {
                if (!reportPartialDate(document)) setStep(index);
              }}
            >
              <Circle
                as="span"
                aria-hidden
                size="7"
                fontWeight="bold"
                borderWidth={isFaulty ? '2px' : '0'}
                borderColor="border.error"
                bg={isCurrent ? 'accent.solid' : 'bg.muted'}
                color={isCurrent ? 'accent.contrast' : undefined}
              >
                {isFaulty ? '!' : index + 1}
              </Circle>
              {title}
            </chakra.button>
          </chakra.li>
        );
      })}
    </Flex>
  );
}
