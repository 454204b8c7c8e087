import { Button } from '@chakra-ui/react';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { Notice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';

export function CopyButton({ text, children }: { text: string; children: string }): ReactNode {
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(text);
    toast('Copié dans le presse-papiers');
  });
  return (
    <>
      <Button variant="outline" onClick={copy.run}>
        <Copy />
        {children}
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
