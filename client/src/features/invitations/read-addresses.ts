const ADDRESS = /^[^@]+@[^@]+\.[^@.]{2,}$/;

// A word with an @ or an inner dot was meant as an address. Any other is part of a name.
const ATTEMPT = /@|\w\.\w{2}/;

/**
 * Reads what was pasted from a mail's header, a spreadsheet or a list, without repeats.
 * What is neither an address nor the name beside one is returned too, so that nobody is silently left out.
 */
export function readAddresses(text: string): { addresses: string[]; unreadable: string[] } {
  const entries = text.replace(/"[^"\n]*"\s*</g, '<').split(/[,;\n]/);
  const words = entries.flatMap((entry) => {
    const attempts = entry.split(/[\s<>()"|]+|mailto:/).filter((word) => ATTEMPT.test(word));
    return attempts.length > 0 ? attempts.map((word) => word.replace(/\.$/, '')) : entry.trim() || [];
  });
  return {
    addresses: [...new Set(words.filter((word) => ADDRESS.test(word)).map((word) => word.toLowerCase()))],
    unreadable: words.filter((word) => !ADDRESS.test(word)),
  };
}
