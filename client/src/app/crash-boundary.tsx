import { Button, Flex } from '@chakra-ui/react';
import { Drama } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { EmptyState } from '../shared/feedback/empty-state';
import { reloadIfOutdated } from '../shared/offline/release';

export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: unknown): void {
    // How browsers report a chunk that does not load. Vite has its own words for a style sheet.
    if (/import|preload/i.test(String(error))) reloadIfOutdated().catch(() => undefined);
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <div role="alert">
        <EmptyState
          icon={Drama}
          titleAs="h1"
          title="Une erreur s’est produite"
          description={
            navigator.onLine
              ? 'Nous sommes désolés, cette page n’a pas pu s’afficher.'
              : 'Cette page a besoin du réseau.'
          }
        >
          <Flex gap="3" wrap="wrap" justify="center">
            <Button onClick={() => this.setState({ hasCrashed: false })}>Réessayer</Button>
            <Button variant="outline" onClick={() => location.reload()}>
              Recharger la page
            </Button>
          </Flex>
        </EmptyState>
      </div>
    );
  }
}
