import type { MarkdownHeading, MarkdownInstance } from "astro";

export interface Doc {
  id: string;
  title: string;
  /** The first sentence, as HTML. */
  summary: string;
  html: string;
  sections: MarkdownHeading[];
  group: string;
}

/** A page that is not listed here goes in the last group. */
const GROUPS: Record<string, string[]> = {
  "Using it": [
    "playground",
    "command",
    "library",
    "api",
    "data",
    "evaluation",
    "exports",
    "embedding",
  ],
  "The phonology": ["learners", "rules", "features", "constraints", "ranking", "phonotactics"],
  "The project": ["experiments", "benchmarks", "limits", "deploying", "architecture"],
};
const ORDER = Object.values(GROUPS).flat();

const files = import.meta.glob<MarkdownInstance<object>>("../../docs/*.md", { eager: true });

/** Points links at the site's pages. One to a file of the repository is left as its text. */
function forTheSite(html: string): string {
  let tables = 0;
  return html
    .replace(/href="(?:\.\/)?([\w-]+)\.md(#[^"]*)?"/g, 'href="/docs/$1/$2"')
    .replace(/<a href="(?![/#]|https?:)[^"]*">(.*?)<\/a>/gs, "$1")
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replace(/<table>.*?<\/table>/gs, (table) => {
      return `<section class="scroll" tabindex="0" aria-label="Table ${++tables}">${table}</section>`;
    });
}

async function docOf([path, file]: [string, MarkdownInstance<object>]): Promise<Doc> {
  const id = path.replace(/.*\/|\.md$/g, "");
  const html = forTheSite(await file.compiledContent());
  const headings = file.getHeadings();
  const [, opening = ""] = /<p>(.*?)<\/p>/s.exec(html) ?? [];
  const summary = opening
    .replace(/<(?!\/?code)[^>]*>/g, "")
    .split(/(?<=\.)\s+(?=[A-Z<]|phonolearn)/)[0];
  return {
    id,
    title: headings[0]?.text ?? id,
    summary: summary.replace(/:$/, "."),
    html: html.replace(/<h1.*?<\/h1>/s, ""),
    sections: headings.filter(({ depth }) => depth === 2),
    group: Object.keys(GROUPS).find((group) => GROUPS[group].includes(id)) ?? "The project",
  };
}

const place = ({ id }: Doc): number => (ORDER.includes(id) ? ORDER.indexOf(id) : ORDER.length);

export const docs = (await Promise.all(Object.entries(files).map(docOf))).sort(
  (a, b) => place(a) - place(b),
);
