import { Button, Text } from '@chakra-ui/react';
import { MailWarning } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { Disclosure } from '../../shared/layout/disclosure';

interface State {
  details: string | null;
}

/** Keeps a crash of the centre from taking the event's page with it. */
export class CentreBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { details: null };

  static getDerivedStateFromError(error: unknown): State {
    return { details: String(error) };
  }

  override render(): ReactNode {
    const { details } = this.state;
    if (details === null) return this.props.children;
    return (
      <div role="alert">
        <EmptyState
          icon={MailWarning}
          title="Erreur de Communication"
          description="Une erreur s’est produite dans le système de communications."
        >
          <Disclosure summary="Détails">
            <Text textStyle="sm" overflowWrap="anywhere">
              {details}
            </Text>
          </Disclosure>
          <Button onClick={() => this.setState({ details: null })}>Réessayer</Button>
          {/* React remembers that a chunk failed to load: only a reload asks for it again. */}
          <Button variant="outline" onClick={() => location.reload()}>
            Recharger la page
          </Button>
        </EmptyState>
      </div>
    );
  }
}
