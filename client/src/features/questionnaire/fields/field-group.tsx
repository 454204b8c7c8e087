import { chakra, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

export interface GroupWording {
  label: string;
  hint?: ReactNode;
  required?: boolean;
  error?: string;
}

/** Ties a label, a hint and an error to several boxes. */
export function FieldGroup({
  label,
  hint,
  required,
  error,
  children,
}: GroupWording & { children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <chakra.fieldset aria-describedby={`${id}-error ${id}-hint`} minW="0" textStyle="sm">
      <chakra.legend fontWeight="medium" overflowWrap="anywhere">
        {label}
        {required && <RequiredMark />}
      </chakra.legend>
      <Text id={`${id}-hint`} mt="1" color="fg.muted" _empty={{ display: 'none' }}>
        {hint}
      </Text>
      {children}
      <Text id={`${id}-error`} color="fg.error" fontWeight="medium">
        {error}
      </Text>
    </chakra.fieldset>
  );
}

function RequiredMark(): ReactNode {
  return (
    <>
      <Text as="span" ms="1" color="fg.error" aria-hidden>
        *
      </Text>
      <chakra.span srOnly> (obligatoire)</chakra.span>
    </>
  );
}
