const PICTURE = /(?:\(picture:|"portraitId":")([\da-f-]{36})/g;

/** The addresses of the portraits, inline pictures and attachments that an answer of the API names. */
export function findFiles(data: unknown): string[] {
  const ids = new Set<string>();
  const text = JSON.stringify(data, (_key, value: { __typename?: string; id: string } | null) => {
    if (value?.__typename === 'Attachment') ids.add(value.id);
    return value;
  });
  for (const [, id = ''] of text.matchAll(PICTURE)) ids.add(id);
  return [...ids].map((id) => `/story-files/${id}`);
}
