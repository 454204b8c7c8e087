import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { ContactMessageInput } from '../../shared/api/schema.generated';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { ContactForm } from './contact-form';
import { useSendContactMessageMutation } from './contact-form.generated';
import { useContactToken } from './use-contact-token';

// The confirmation replaces a tall form, and the button that had the focus.
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
  element?.scrollIntoView({ block: 'center' });
}

export function ContactPanel(): ReactNode {
  const [replyAddress, setReplyAddress] = useState<string>();
  return (
    <Panel>
      <Section title="Envoyez-nous un message">
        {replyAddress ? (
          <>
            <Notice status="success" title="Votre message a bien été envoyé.">
              Nous vous répondrons à {replyAddress}.
            </Notice>
            <Button ref={takeFocus} variant="outline" onClick={() => setReplyAddress(undefined)}>
              Écrire un autre message
            </Button>
          </>
        ) : (
          <NewMessage onSent={setReplyAddress} />
        )}
      </Section>
    </Panel>
  );
}

function NewMessage({ onSent }: { onSent: (replyAddress: string) => void }): ReactNode {
  const { query, renewIfStale } = useContactToken();
  const [sendMessage] = useSendContactMessageMutation();

  async function send(input: ContactMessageInput): Promise<void> {
    try {
      await sendMessage({ variables: { input } });
    } catch (error) {
      await renewIfStale(error);
      throw error;
    }
    onSent(input.email);
  }

  return (
    <QueryResult query={query}>
      {({ me, contactFormToken: formToken }) => (
        <ContactForm sender={me} onSubmit={(message) => send({ ...message, formToken })} />
      )}
    </QueryResult>
  );
}
