interface GuideSection {
  anchor: string;
  title: string;
  text: string;
}

/** Cuts a guide at its second-level headings. The page gives the title, so the file's own is left out. */
export function readGuide(markdown: string): { introduction: string; sections: GuideSection[] } {
  const [introduction = '', ...sections] = markdown.replace(/^# .*/, '').split(/^## /m);
  return {
    introduction,
    sections: sections.map((section) => {
      const [title = '', ...lines] = section.split(/\r?\n/);
      return { anchor: title.toLowerCase().replace(/\P{L}+/gu, '-'), title, text: lines.join('\n') };
    }),
  };
}
