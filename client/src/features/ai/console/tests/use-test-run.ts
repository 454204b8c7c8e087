import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { refreshScreen } from '../../../../shared/api/refresh-screen';
import { toFailure } from '../../../../shared/api/failure';
import {
  useTestAiGenerationMutation,
  useTestAiProviderMutation,
  useTestAiTemplatesMutation,
  type TestResultFragment,
} from './tests.generated';

export interface TestStep {
  title: string;
  status: 'waiting' | 'running' | 'success' | 'error';
  /** What it does, then what it saw. */
  message: string;
  durationMs?: number;
}

type Result = Pick<TestStep, 'status' | 'message' | 'durationMs'>;

async function attempt(send: () => Promise<{ data?: { test: TestResultFragment } }>): Promise<Result> {
  try {
    const test = (await send()).data?.test;
    return {
      status: test?.hasPassed ? 'success' : 'error',
      message: test?.message ?? '',
      durationMs: test?.durationMs,
    };
  } catch (error) {
    return { status: 'error', message: toFailure(error).message };
  }
}

/** Runs the three tests one after the other. A failure does not stop the next. */
export function useTestRun(): { steps: TestStep[]; isRunning: boolean; run: () => void } {
  const client = useApolloClient();
  const [testTemplates] = useTestAiTemplatesMutation();
  const [testProvider] = useTestAiProviderMutation();
  const [testGeneration] = useTestAiGenerationMutation();
  const [results, setResults] = useState<Result[]>();
  const tests = [
    { title: 'Templates', message: 'Remplit chaque template actif avec un jeu fictif.', send: testTemplates },
    { title: 'Fournisseur', message: 'Lui envoie une très courte requête.', send: testProvider },
    { title: 'Génération', message: 'Écrit le titre d’un jeu fictif, pour un crédit.', send: testGeneration },
  ];

  async function run(): Promise<void> {
    setResults([]);
    for (const { send } of tests) {
      const result = await attempt(send);
      setResults((done = []) => [...done, result]);
    }
    // The health and the counters have moved. Each query shows its own failure.
    await refreshScreen(client);
  }

  const steps = tests.map(({ title, message }, index): TestStep => ({
    title,
    message,
    status: index === results?.length ? 'running' : 'waiting',
    ...results?.[index],
  }));
  return { steps, isRunning: steps.some(({ status }) => status === 'running'), run: () => void run() };
}
