const LONGEST = 240;

const EMPHASIS = /(?<!\\)(\*{1,3}|`+)(?=\S)(.+?)(?<=\S)\1/gs;

const MARKS: [RegExp, string][] = [
  [/\n *(?:[-*+]|\d+[.)]) /g, ' · '],
  [/^ *(?:>+|#{1,6} |[-*+] |\d+[.)] )/gm, ''],
  [/!?\[([^\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, '$1'],
  [/<((?:https?|mailto):[^\s>]+)>/g, '$1'],
  [EMPHASIS, '$2'],
  // Once more, for an emphasis inside another.
  [EMPHASIS, '$2'],
  [/(?<![\p{L}\d\\])(_{1,3})(?=\S)(.+?)(?<=\S)\1(?![\p{L}\d])/gsu, '$2'],
  [/\\([!-/:-@[-`{-~])/g, '$1'],
  [/[ \t\r\n]+/g, ' '],
];

const HEADING_OR_RULE = /^ *(?:#{1,6} .*|[-*_=` ]{3,})$/gm;

/** The first paragraph of a Markdown text, without its marks. Lists show many, and must not need the parser. */
export function summarize(markdown: string): string {
  const body = markdown.replace(HEADING_OR_RULE, '').trim() || markdown;
  const [paragraph = ''] = body.slice(0, LONGEST * 4).split(/\n\s*\n/);
  const plain = MARKS.reduce((text, [mark, kept]) => text.replace(mark, kept), paragraph).trim();
  return plain.length > LONGEST ? `${plain.slice(0, LONGEST).replace(/ \S*$/, '')}…` : plain;
}
