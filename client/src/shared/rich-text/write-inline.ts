import type { Mark, Node } from '@tiptap/pm/model';
import type { PhrasingContent } from 'mdast';

interface Run {
  node: PhrasingContent;
  marks: readonly Mark[];
}

const isBlank = (run: Run | undefined): boolean => run?.node.type === 'text' && run.node.value.trim() === '';

/** The spaces at each end of a text are runs of their own. */
function toRuns(node: Node, lineBreak: string): Run[] {
  const { marks, type, attrs } = node;
  if (type.name === 'upload') return [];
  if (type.name === 'hardBreak') return [{ node: { type: 'text', value: lineBreak }, marks: [] }];
  if (node.text === undefined) return [{ node: { type: type.name, ...attrs } as PhrasingContent, marks }];
  const core = node.text.trim();
  const start = node.text.indexOf(core);
  return [node.text.slice(0, start), core, node.text.slice(start + core.length)]
    .filter(Boolean)
    .map((value) => ({ node: { type: 'text', value }, marks }));
}

/** Markdown has no space at the end of a line, nor just inside bold or italics. */
function tidy(runs: Run[]): Run[] {
  const tidied: Run[] = [];
  let gap = '';
  for (const run of runs) {
    if (run.node.type === 'text' && isBlank(run)) {
      gap += run.node.value;
      continue;
    }
    const previous = tidied.at(-1);
    if (gap && previous) {
      const breaks = gap.replace(/[^\n]/g, '').slice(0, 2);
      const marks = breaks ? [] : previous.marks.filter((mark) => mark.isInSet(run.marks));
      tidied.push({ node: { type: 'text', value: breaks || gap }, marks });
    }
    tidied.push(run);
    gap = '';
  }
  return tidied;
}

function wrap(mark: Mark, children: PhrasingContent[]): PhrasingContent {
  if (mark.type.name === 'link') return { type: 'link', url: mark.attrs.href as string, children };
  return { type: mark.type.name === 'bold' ? 'strong' : 'emphasis', children };
}

/** The editor's marks lie flat on each run, and Markdown's nest: the one that lasts longest goes outside. */
function nest(runs: Run[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let done = 0;
  runs.forEach(({ node, marks }, start) => {
    if (start < done) return;
    const endOf = (mark: Mark): number => {
      const end = runs.findIndex((run, index) => index > start && !mark.isInSet(run.marks));
      return end < 0 ? runs.length : end;
    };
    const [outer] = marks.toSorted((one, other) => endOf(other) - endOf(one));
    const last = nodes.at(-1);
    if (outer) {
      done = endOf(outer);
      const inside = runs
        .slice(start, done)
        .map((run) => ({ ...run, marks: outer.removeFromSet(run.marks) }));
      nodes.push(wrap(outer, nest(inside)));
    } else if (last?.type === 'text' && node.type === 'text') last.value += node.value;
    else nodes.push({ ...node });
  });
  return nodes;
}

export function writeInline(block: Node, lineBreak: string): PhrasingContent[] {
  return nest(tidy(block.children.flatMap((node) => toRuns(node, lineBreak))));
}
