import { Link } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A full-size target that takes the room of one line. */
export function PhoneLink({ number }: { number: string }): ReactNode {
  return (
    <Link href={`tel:${number.replace(/[^+\d]/g, '')}`} variant="underline" minH="11" my="-2.5">
      {number}
    </Link>
  );
}
