import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import type { CatalogueEntry } from "../tool-api/catalogue-types.ts";
import { ALL_TOOLS } from "./tools.ts";

const MAX_QUERY_LENGTH = 500;
const STOP_WORDS = new Set(
  (
    "a an and any are as at be by can could do does for from how i if in into is it its me my of on or please should so " +
    "that the their them then there these this those to up want was we what when which with would you your"
  ).split(" "),
);
/** The second word of "log in" is a stop word, and "log" alone would match the console log tools. */
const LOGIN_PHRASE_PATTERN = /\b(log|logged|logging|sign|signed|signing)[ -]?(in|into|on)\b/gi;

let searchIndex: MiniSearch | undefined;

function buildIndex(): MiniSearch {
  const newIndex = new MiniSearch({
    fields: ["name", "keywords", "summary", "docs", "parameters"],
    tokenize: (text) =>
      text.replace(LOGIN_PHRASE_PATTERN, "login").split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u),
    processTerm: (term) => (STOP_WORDS.has(term.toLowerCase()) ? null : stemmer(term)),
    searchOptions: {
      boost: { name: 4, keywords: 4, summary: 2, parameters: 0.5 },
      prefix: (term) => term.length > 3,
      fuzzy: (term) => (term.length > 5 ? 1 : 0),
    },
  });
  newIndex.addAll(
    ALL_TOOLS.map((tool, id) => ({
      id,
      name: tool.name,
      keywords: [tool.group, ...tool.keywords].join(" "),
      summary: tool.summary,
      docs: tool.docs ?? "",
      parameters: Object.entries(tool.inputSchema.properties)
        .flatMap(([name, { description }]) => [name, description])
        .join(" "),
    })),
  );
  return newIndex;
}

/** Returns the tools that match `query`, best match first. */
export function rankTools(query: string): CatalogueEntry[] {
  searchIndex ??= buildIndex();
  return searchIndex.search(query.slice(0, MAX_QUERY_LENGTH)).flatMap(({ id }) => ALL_TOOLS[id as number] ?? []);
}
