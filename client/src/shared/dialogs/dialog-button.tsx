import { Button, type ButtonProps } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';

interface Props extends ButtonProps {
  dialog: (close: () => void) => ReactNode;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ dialog, ...button }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)} {...button} />
      {isOpen && dialog(() => setIsOpen(false))}
    </>
  );
}
