import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Modal } from '../../../shared/dialogs/modal';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { formatNumber } from '../../../shared/format/numbers';
import { matchesSearch, quote } from '../../../shared/format/text';
import { Pagination } from '../../../shared/lists/pagination';
import { SearchBox } from '../../../shared/lists/search-box';
import type { ProposedCastFragment } from '../proposal/proposal.generated';
import { useRefresh } from '../use-refresh';
import { NO_CHARACTER } from '../wording';
import type { PlaceFragment } from './places.generated';
import { SwapOption } from './swap-option';
import { useCastOptionsQuery, useMoveInCastMutation, type SwapOptionFragment } from './swap.generated';

const PAGE_SIZE = 8;

interface Props {
  proposal: ProposedCastFragment;
  place: PlaceFragment;
  onClose: () => void;
}

export function SwapDialog({ proposal: { id, version }, place, onClose }: Props): ReactNode {
  const { player, character } = place;
  const variables = { id, registrationId: player.id };
  // Every move changes them all.
  const query = useCastOptionsQuery({ variables, fetchPolicy: 'no-cache', nextFetchPolicy: 'no-cache' });
  const [move] = useMoveInCastMutation();
  const refresh = useRefresh();
  const [{ search, page }, setView] = useState({ search: '', page: 1 });

  async function choose(option: SwapOptionFragment): Promise<void> {
    try {
      const { data } = await move({
        variables: { ...variables, version, characterId: option.character?.id },
      });
      const result = data?.moveInCast.result;
      if (result) toast(`Changement fait. Coût total\u00a0: ${formatNumber(result.score.cost)}.`);
      onClose();
    } catch (error) {
      await refresh();
      throw error;
    }
  }

  return (
    <Modal kind="form" title={`Un rôle pour ${player.name}`} onDismiss={onClose}>
      <Stack gap="3">
        <Text color="fg.muted">
          Dans cette proposition&nbsp;: {character ? quote(character.name) : 'sans personnage'}.
        </Text>
        <SearchBox
          label="Chercher un nom"
          value={search}
          onChange={(text) => setView({ search: text, page: 1 })}
        />
        <QueryResult query={query}>
          {({ castOptions }) => {
            const found = castOptions.filter((option) =>
              matchesSearch(`${option.character?.name ?? NO_CHARACTER} ${option.holder?.name ?? ''}`, search),
            );
            if (found.length === 0) return <Text>Aucun personnage ne correspond.</Text>;
            return (
              <>
                <Stack as="ul" aria-label="Rôles possibles" gap="2">
                  {found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((option) => (
                    <SwapOption
                      key={option.character?.id ?? ''}
                      option={option}
                      given={character?.name}
                      onChoose={() => choose(option)}
                    />
                  ))}
                </Stack>
                <Pagination
                  label="Rôles possibles"
                  page={page}
                  pageCount={Math.ceil(found.length / PAGE_SIZE)}
                  onChange={(next) => setView({ search, page: next })}
                />
              </>
            );
          }}
        </QueryResult>
      </Stack>
    </Modal>
  );
}
