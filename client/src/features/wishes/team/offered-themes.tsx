import { Grid, Stack, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FailureNotice } from '../../../shared/feedback/notice';
import { alphabetically, count } from '../../../shared/format/text';
import { CheckBox } from '../../../shared/forms/check-box';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';
import { Hint } from '../hint';
import { toggle } from '../toggle';
import { useInstantSave } from '../use-instant-save';
import { AddThemeDialog } from './add-theme-dialog';
import { useUpdateCastingMutation, type WishSettingsFragment } from './team-wishes.generated';

export function OfferedThemes({
  settings: { id: eventId, themes },
}: {
  settings: WishSettingsFragment;
}): ReactNode {
  const [updateCasting] = useUpdateCastingMutation();
  const offer = (names: string[]): Promise<unknown> =>
    updateCasting({ variables: { eventId, themes: names } });
  const added = useInstantSave(
    themes.filter(({ isOffered, isWarning }) => isOffered && !isWarning).map(({ name }) => name),
    offer,
  );
  const missing = themes.filter(({ isOffered }) => !isOffered).length;
  const state = [
    missing === themes.length ? 'aucun proposé' : count(themes.length - missing, 'proposé'),
    ...(missing > 0 ? [`${missing}\u00a0que personne ne peut encore cocher`] : []),
  ];

  return (
    <Panel py="0" md={{ py: '0' }}>
      <Disclosure summary={`Thèmes sensibles\u00a0: ${state.join(', ')}`}>
        <Stack pb="2">
          <Hint>
            {themes.length === 0
              ? 'Ajoutez des thèmes sensibles à vos personnages, ou des avertissements de contenu à l’événement\u00a0: vous les retrouverez ici.'
              : 'Cochez ceux que le formulaire propose de refuser. Un thème proposé est visible des personnes inscrites, sans les personnages qui le portent\u00a0: vérifiez que son nom ne dévoile rien. Il couvre aussi les thèmes plus précis qui contiennent ses mots.'}
          </Hint>
          <Grid templateColumns="repeat(auto-fill, minmax(16rem, 1fr))" mx="-2.5" rowGap="1" textStyle="sm">
            {/* The server lists the offered ones first, which would move a box under the finger. */}
            {[...themes]
              .sort((a, b) => alphabetically(a.name, b.name))
              .map(({ name, characterCount, isWarning }) => (
                <CheckBox
                  key={name}
                  checked={isWarning || added.value.includes(name)}
                  disabled={isWarning}
                  onChange={() => added.change(toggle(added.value, name))}
                >
                  <span>
                    {name}
                    <Text as="span" display="block" color="fg.muted">
                      {count(characterCount, 'personnage')}
                      {isWarning && ' · avertissement, toujours proposé'}
                    </Text>
                  </span>
                </CheckBox>
              ))}
          </Grid>
          <FailureNotice failure={added.failure} />
          <DialogButton
            variant="outline"
            alignSelf="start"
            dialog={(close) => (
              <AddThemeDialog onAdd={(theme) => offer([...added.value, theme])} onClose={close} />
            )}
          >
            <Plus />
            Proposer un autre thème
          </DialogButton>
        </Stack>
      </Disclosure>
    </Panel>
  );
}
