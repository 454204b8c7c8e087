const plain = (name: string): string =>
  name.normalize().toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();

/** Whatever the case, the spacing and the kind of apostrophe. Accents count: Aimé is not Aime. */
export function isSameName(one: string, other: string): boolean {
  return plain(one) === plain(other);
}
