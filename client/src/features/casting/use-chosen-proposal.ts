import { useUrlParameters } from '../../shared/url/use-url-state';

/** The number of the proposal that the address names. With none, the board shows the newest. */
export function useChosenProposal(): [string | null, (number: string) => void] {
  const [params, update] = useUrlParameters();
  return [params.get('proposal'), (proposal) => update({ proposal, show: '', q: '' })];
}
