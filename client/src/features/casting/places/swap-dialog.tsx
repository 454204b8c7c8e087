import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { UNCACHED } from '../../../shared/api/uncached';
import { Modal } from '../../../shared/dialogs/modal';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { formatNumber } from '../../../shared/format/numbers';
import { quote } from '../../../shared/format/text';
import type { ProposedCastFragment } from '../proposal/proposal.generated';
import { useRefresh } from '../use-refresh';
import type { PlaceFragment } from './places.generated';
import { SwapOptions } from './swap-options';
import { useCastOptionsQuery, useMoveInCastMutation, type SwapOptionFragment } from './swap.generated';

interface Props {
  proposal: ProposedCastFragment;
  place: PlaceFragment;
  onClose: () => void;
}

export function SwapDialog({ proposal: { id, version }, place, onClose }: Props): ReactNode {
  const { player, character } = place;
  const variables = { id, registrationId: player.id };
  // Every move changes them all.
  const query = useCastOptionsQuery({ variables, ...UNCACHED });
  const [move] = useMoveInCastMutation();
  const refresh = useRefresh();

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
        <QueryResult query={query}>
          {({ castOptions }) => (
            <SwapOptions options={castOptions} given={character?.name} onChoose={choose} />
          )}
        </QueryResult>
      </Stack>
    </Modal>
  );
}
