import { pick, useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { useEffect, type ReactNode } from 'react';
import { Choice } from '../../shared/forms/choice';
import { textsOf, type ReadyQuery } from './ready-queries';

/** Each opens in its own tab, so nothing typed is overwritten. */
export function ReadyQueryChoice({ queries }: { queries: ReadyQuery[] }): ReactNode {
  const { tabs, activeTabIndex, queryEditor, variableEditor } = useGraphiQL(
    pick('tabs', 'activeTabIndex', 'queryEditor', 'variableEditor'),
  );
  const { addTab, changeTab, updateActiveTabValues } = useGraphiQLActions();

  // GraphiQL leaves the active tab out of sight when the strip overflows.
  useEffect(() => {
    const tab = document.querySelector('.graphiql-tab-active');
    const strip = tab?.parentElement;
    strip?.scrollBy({ left: (tab?.getBoundingClientRect().left ?? 0) - strip.getBoundingClientRect().left });
  }, [activeTabIndex]);

  function open(chosen: string): void {
    const ready = queries.find(({ name }) => name === chosen);
    if (!ready || !queryEditor || !variableEditor) return;
    const index = tabs.findIndex(({ title }) => title === chosen);
    if (index >= 0) {
      changeTab(index);
      return;
    }
    const texts = textsOf(ready);
    addTab();
    queryEditor.setValue(texts.query);
    variableEditor.setValue(texts.variables);
    updateActiveTabValues(texts);
  }

  const shown = queries.find(({ name }) => name === tabs[activeTabIndex]?.title);
  const options = queries.map(({ name, title }) => ({ value: name, label: title }));
  return (
    <Choice
      label="Requêtes prêtes à l’emploi"
      options={shown ? options : [{ value: '', label: 'Choisir…' }, ...options]}
      value={shown?.name ?? ''}
      onChange={open}
    />
  );
}
