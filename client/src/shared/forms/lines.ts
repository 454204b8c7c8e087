// A list is held in a form as one text, an item a line: it can be typed, and the server's message finds it.

export function toLines(text: string): string[] {
  return [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);
}

/** Adds the line, or takes it out if it is there. */
export function toggleLine(text: string, line: string): string {
  const lines = toLines(text);
  return (lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]).join('\n');
}
