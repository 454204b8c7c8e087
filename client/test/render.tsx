import { ApolloClient, ApolloLink, CombinedGraphQLErrors, InMemoryCache } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { ChakraProvider } from '@chakra-ui/react';
import { render, type RenderResult } from '@testing-library/react';
import type { ReactNode } from 'react';
import { createTheme } from '../src/shared/theme/system';

const system = createTheme();

export function renderInApp(element: ReactNode): RenderResult {
  const client = new ApolloClient({ link: ApolloLink.empty(), cache: new InMemoryCache() });
  return render(element, {
    wrapper: ({ children }) => (
      <ApolloProvider client={client}>
        <ChakraProvider value={system}>{children}</ChakraProvider>
      </ApolloProvider>
    ),
  });
}

/** What a mutation throws when the server refuses it. */
export function refusal(code: string, message: string, fields?: Record<string, string>): Error {
  return new CombinedGraphQLErrors({ errors: [{ message, extensions: { code, fields } }] });
}
