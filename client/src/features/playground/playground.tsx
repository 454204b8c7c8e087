import '@graphiql/react/setup-workers/vite';
import 'monaco-editor/nls/lang/fr.js';
// Not GraphiQL's whole style.css, whose fonts are data: addresses that the Content-Security-Policy refuses.
import '@graphiql/react/style.css';
import '@graphiql/plugin-doc-explorer/style.css';
import 'graphiql/graphiql.css';
import './playground.css';
import { useApolloClient } from '@apollo/client/react';
import { Stack } from '@chakra-ui/react';
import { DOC_EXPLORER_PLUGIN, DocExplorerStore } from '@graphiql/plugin-doc-explorer';
import { GraphiQLProvider } from '@graphiql/react';
import { GraphiQLInterface } from 'graphiql';
import { useState, type ReactNode } from 'react';
import { refreshScreen } from '../../shared/api/refresh-screen';
import { authenticatedFetch } from '../../shared/api/authenticated-fetch';
import { session } from '../../shared/session/session';
import { useMay } from '../../shared/session/use-viewer';
import { createTransport } from './create-transport';
import { storageOf } from './memory-storage';
import { READY_QUERIES, textsOf } from './ready-queries';
import { Toolbar } from './toolbar';

const DOCS = { ...DOC_EXPLORER_PLUGIN, title: 'Documentation du schéma' };

// The collections plugin would leave queries in the browser for its next user.
const PLUGINS = [DOCS];

export function Playground(): ReactNode {
  const client = useApolloClient();
  const may = useMay();
  const queries = READY_QUERIES.filter(({ permission }) => !permission || may(permission));
  const [transport] = useState(() =>
    // Other screens ask again when they open. The shell stays, so it is asked now; it shows its own failures.
    createTransport(authenticatedFetch(session, fetch), () => {
      void refreshScreen(client);
    }),
  );

  return (
    <GraphiQLProvider
      transport={transport}
      storage={storageOf(client)}
      plugins={PLUGINS}
      referencePlugin={DOCS}
      defaultTabs={queries.slice(0, 1).map(textsOf)}
    >
      <DocExplorerStore>
        <Stack gap="3">
          <Toolbar queries={queries} />
          <GraphiQLInterface
            className="playground"
            defaultEditorToolsVisibility="variables"
            isHeadersEditorEnabled={false}
            showPersistHeadersSettings={false}
          />
        </Stack>
      </DocExplorerStore>
    </GraphiQLProvider>
  );
}
