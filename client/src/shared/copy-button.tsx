import { Button, type ButtonProps } from '@chakra-ui/react';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useAction } from './api/use-action';
import { Notice } from './feedback/notice';
import { toast } from './feedback/toasts';

const COPIED_FOR_MS = 2000;

interface Props extends ButtonProps {
  text: string;
  /** What the toast says once the text is copied. */
  confirmation?: string;
  children: string;
}

export function CopyButton({
  text,
  confirmation = 'Copié dans le presse-papiers',
  children,
  ...look
}: Props): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(text);
    setIsCopied(true);
    toast(confirmation);
  });

  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setIsCopied(false), COPIED_FOR_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  return (
    <>
      <Button variant="outline" onClick={copy.run} {...look}>
        {isCopied ? <Check /> : <Copy />}
        {isCopied ? 'Copié\u00a0!' : children}
      </Button>
      {copy.failure && (
        <Notice
          status="warning"
          title="Ce navigateur refuse la copie. Sélectionnez le texte pour le copier."
        />
      )}
    </>
  );
}
