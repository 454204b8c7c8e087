import { ApolloLink } from '@apollo/client';
import { canonicalStringify, print } from '@apollo/client/utilities';
import { OperationTypeNode } from 'graphql';
import { BehaviorSubject, finalize, type Observable, shareReplay, switchAll, take, tap } from 'rxjs';

type Answer = Observable<ApolloLink.Result>;

interface Read {
  requests: BehaviorSubject<Answer>;
  answer: Answer;
  isOutdated: boolean;
}

/**
 * Identical queries in flight share one request, which is sent again if a mutation ended meanwhile. With
 * Apollo's own sharing, a refresh can get the answer of a read that began before the change.
 */
export function shareReads(): ApolloLink {
  const inFlight = new Map<string, Read>();

  function outdateAll(): void {
    for (const read of inFlight.values()) read.isOutdated = true;
  }

  function start(key: string, request: Answer): Answer {
    const requests = new BehaviorSubject(request);
    const answer = requests.pipe(
      switchAll(),
      take(1),
      finalize(() => inFlight.delete(key)),
      shareReplay({ refCount: true }),
    );
    inFlight.set(key, { requests, answer, isOutdated: false });
    return answer;
  }

  return new ApolloLink((operation, forward) => {
    if (operation.operationType !== OperationTypeNode.QUERY)
      return forward(operation).pipe(tap({ next: outdateAll, error: outdateAll }));
    const key = print(operation.query) + canonicalStringify(operation.variables);
    const read = inFlight.get(key);
    if (!read) return start(key, forward(operation));
    if (read.isOutdated) read.requests.next(forward(operation));
    read.isOutdated = false;
    return read.answer;
  });
}
