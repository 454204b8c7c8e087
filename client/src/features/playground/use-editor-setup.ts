import { useGraphiQL, useGraphiQLSettings } from '@graphiql/react';
import { useEffect, useEffectEvent } from 'react';
import { useIsDarkMode } from '../../shared/theme/color-mode';

const OPTIONS = {
  fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
  fontSize: 13,
  wordWrap: 'on',
  lineDecorationsWidth: 0,
  // On Enter, GraphiQL hands the focus to a textarea, which only takes input in this mode.
  editContext: false,
  // Tab would otherwise indent, and trap the keyboard.
  tabFocusMode: true,
  // French apostrophes and spaces would be flagged as suspect.
  unicodeHighlight: { ambiguousCharacters: false, invisibleCharacters: false },
} as const;

/** Sets what GraphiQL has no property for: the editors' names and options, and the site's colour mode. */
export function useEditorSetup(): void {
  const editors = useGraphiQL(({ queryEditor, variableEditor, responseEditor }) => ({
    Requête: queryEditor,
    Variables: variableEditor,
    Réponse: responseEditor,
  }));
  useEffect(() => {
    for (const [ariaLabel, editor] of Object.entries(editors))
      editor?.updateOptions({ ...OPTIONS, ariaLabel });
  }, [editors]);

  // Not `forcedTheme`: it rewrites a setting that windows share, so two in different modes would never settle.
  const isDark = useIsDarkMode();
  const setTheme = useEffectEvent(useGraphiQLSettings().setTheme);
  useEffect(() => setTheme(isDark ? 'dark' : 'light'), [isDark]);
}
