/** A name inside a sentence: `le docteur Favre` and `l’abbé Madec`, but `Le Bihan`. */
export function inSentence(name: string): string {
  return name.replace(/^L(?=(es? |a |[’'])\p{Ll})/u, 'l');
}

/** `de Soizic`, `d’Armand`, `du docteur Favre`. */
export function ofName(name: string): string {
  const elides = /^(h?[aeiouœæ]|h?y[^aeiou])/i.test(name.normalize('NFD'));
  if (elides) return `d’${name}`;
  return `de ${inSentence(name)}`.replace(/^de le /, 'du ').replace(/^de les /, 'des ');
}
