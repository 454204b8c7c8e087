import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { get } from 'react-hook-form';
import { Modal } from '../../../shared/dialogs/modal';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';
import { StoryText } from '../../../shared/story-text/story-text';
import { TextDiff } from '../../../shared/story-text/text-diff';
import type { Draft } from './create-autosaver';
import { keepBoth } from './merge-paragraphs';
import type { AutosavedForm } from './use-autosave';

const ONE_LINE_FIELDS = ['name', 'title'];

interface Props {
  form: AutosavedForm;
  state: Draft;
  path: string;
  onClose: () => void;
}

export function ConflictDialog({ form, state, path, onClose }: Props): ReactNode {
  const mine = String(get(state.values, path, ''));
  const theirs = String(get(state.base.values, path, ''));
  const both = ONE_LINE_FIELDS.includes(path)
    ? [theirs, mine].filter(Boolean).join(' / ')
    : keepBoth(mine, theirs);

  function keep(text: string): void {
    form.write(path, text);
    form.saver.settle(path);
  }

  /** Mine is stored first, so that the history has it. If that fails it stays on the screen. */
  async function takeTheirs(): Promise<void> {
    keep(mine);
    await form.saver.save();
    const { base, values } = form.saver.get();
    if (get(base.values, path, '') === mine && get(values, path, '') === mine) form.write(path, theirs);
  }

  return (
    <Modal kind="form" title={`Deux versions\u00a0: ${form.labelOf(path) ?? 'ce texte'}`} onDismiss={onClose}>
      <Stack gap="3">
        <Text color="fg.muted" textStyle="sm">
          Dans le doute, gardez les deux&nbsp;: les passages qui diffèrent se suivront dans le texte.{' '}
          {ONE_LINE_FIELDS.includes(path) || 'Celle que vous écartez restera dans l’historique.'}
        </Text>
        <Version title="Votre version" text={mine} />
        <Version title="L’autre version" text={theirs} />
        <Disclosure summary="Voir ce que la vôtre change">
          <TextDiff before={theirs} after={mine} />
        </Disclosure>
        <Flex gap="2" direction={{ base: 'column', md: 'row' }}>
          <Button onClick={() => keep(both)}>Garder les deux</Button>
          <Button variant="outline" onClick={() => keep(mine)}>
            Garder la mienne
          </Button>
          <Button variant="outline" onClick={() => void takeTheirs()}>
            Prendre l’autre
          </Button>
        </Flex>
      </Stack>
    </Modal>
  );
}

function Version({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Panel gap="2">
      <Heading as="h3" size="sm">
        {title}
      </Heading>
      <StoryText text={text || '—'} />
    </Panel>
  );
}
