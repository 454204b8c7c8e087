import { Box, Button, Flex } from '@chakra-ui/react';
import { pick, tryParseJSONC, useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { BookOpen, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import type { ReadyQuery } from './ready-queries';
import { ReadyQueryChoice } from './ready-query-choice';
import { useEditorSetup } from './use-editor-setup';

function isJsonObject(text: string | undefined): boolean {
  try {
    tryParseJSONC(text);
    return true;
  } catch {
    return false;
  }
}

/** Stands in for GraphiQL's top bar and side rail, which cannot be translated. */
export function Toolbar({ queries }: { queries: ReadyQuery[] }): ReactNode {
  useEditorSetup();
  const { isFetching, responseEditor, variableEditor, visiblePlugin, referencePlugin } = useGraphiQL(
    pick('isFetching', 'responseEditor', 'variableEditor', 'visiblePlugin', 'referencePlugin'),
  );
  const { run, setVisiblePlugin } = useGraphiQLActions();
  const [hasBadVariables, setHasBadVariables] = useState(false);

  function execute(): void {
    const isValid = isJsonObject(variableEditor?.getValue());
    setHasBadVariables(!isValid);
    if (!isValid) return;
    run();
    // On a phone, the answer is below the fold.
    responseEditor?.getDomNode()?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <Flex gap="3" align="end" wrap="wrap">
        <Box flex="1 1 18rem" maxW={{ md: 'sm' }} me="auto">
          <ReadyQueryChoice queries={queries} />
        </Box>
        <Button
          variant="outline"
          flexGrow={{ base: 1, md: 0 }}
          aria-expanded={Boolean(visiblePlugin)}
          onClick={() => setVisiblePlugin(visiblePlugin ? null : referencePlugin)}
        >
          <BookOpen />
          Documentation
        </Button>
        <Button
          flexGrow={{ base: 1, md: 0 }}
          disabled={!responseEditor}
          loading={isFetching}
          onClick={execute}
        >
          <Play />
          Exécuter
        </Button>
      </Flex>
      {hasBadVariables && (
        <Notice
          status="error"
          title="Rien n’a été envoyé&nbsp;: les variables doivent former un objet JSON. Vérifiez les guillemets et les virgules."
        />
      )}
    </>
  );
}
