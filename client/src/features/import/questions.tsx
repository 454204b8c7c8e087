import type { ReactNode } from 'react';
import { count } from '../../shared/format/text';
import { RadioCards } from '../../shared/forms/radio-cards';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { NoteList } from '../../shared/lists/note-list';
import type { Correctable } from './settings';

const DATE_ORDERS = {
  DAY_FIRST: { label: 'Le jour d’abord', hint: '01/02/1990 est le 1er février.' },
  MONTH_FIRST: { label: 'Le mois d’abord', hint: '01/02/1990 est le 2 janvier.' },
};

const DECIMAL_MARKS = {
  COMMA: {
    label: 'Une virgule avant les centimes',
    hint: '1,200 vaut 1,20\u00a0€, et 1.200 vaut 1\u202f200\u00a0€.',
  },
  POINT: {
    label: 'Un point avant les centimes',
    hint: '1.200 vaut 1,20\u00a0€, et 1,200 vaut 1\u202f200\u00a0€.',
  },
};

const OVERFLOWS = {
  RAISE_LIMITS: { label: 'Ajouter des places', hint: 'La limite et les quotas augmentent juste assez.' },
  WAITING_LIST: { label: 'Mettre en liste d’attente', hint: 'Les limites ne changent pas.' },
};

/** What only the organiser can settle. An answered question stays, so that the answer can be changed. */
export function Questions({ preview, settings, onChange }: Correctable): ReactNode {
  const { dateDoubts, amountDoubts, overflowCount } = preview;
  const asksDates = dateDoubts.length > 0 || Boolean(settings.dateOrder);
  const asksAmounts = amountDoubts.length > 0 || Boolean(settings.decimalMark);
  if (!asksDates && !asksAmounts && overflowCount === 0) return null;

  return (
    <Section title="À confirmer">
      {asksDates && (
        <Panel>
          <RadioCards
            label={'Comment les dates sont-elles écrites\u00a0?'}
            options={DATE_ORDERS}
            value={settings.dateOrder}
            onChange={(dateOrder) => onChange({ ...settings, dateOrder })}
          />
          <NoteList label="Dates à confirmer" notes={dateDoubts} />
        </Panel>
      )}
      {asksAmounts && (
        <Panel>
          <RadioCards
            label={'Comment les montants sont-ils écrits\u00a0?'}
            options={DECIMAL_MARKS}
            value={settings.decimalMark}
            onChange={(decimalMark) => onChange({ ...settings, decimalMark })}
          />
          <NoteList label="Montants à confirmer" notes={amountDoubts} />
        </Panel>
      )}
      {overflowCount > 0 && (
        <Panel>
          <RadioCards
            label={`Il manque ${count(overflowCount, 'place')}. Que faire\u00a0?`}
            options={OVERFLOWS}
            value={settings.overflow}
            onChange={(overflow) => onChange({ ...settings, overflow })}
          />
        </Panel>
      )}
    </Section>
  );
}
