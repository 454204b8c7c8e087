import { useState } from 'react';
import { toFailure, type Failure } from './failure';

export interface Action {
  run: () => void;
  isRunning: boolean;
  failure: Failure | undefined;
}

/** Runs what a button does, and keeps its progress and its failure for display. */
export function useAction(perform: () => Promise<unknown>): Action {
  const [state, setState] = useState<{ isRunning: boolean; failure?: Failure }>({ isRunning: false });

  function run(): void {
    setState({ isRunning: true });
    perform().then(
      () => setState({ isRunning: false }),
      (error: unknown) => setState({ isRunning: false, failure: toFailure(error) }),
    );
  }

  return { run, isRunning: state.isRunning, failure: state.failure };
}
