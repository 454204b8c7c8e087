export function toOptions(labels: Record<string, { label: string }>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, { label }]) => ({ value, label }));
}
