import { formatLine, getParentIndexes, hasStates, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import { createPacer, forEachPaced } from "../../utils/large-values.ts";
import { quoteString } from "../../isomorphic/strings.ts";

function isInteractive({ uid, role, states }: SnapshotLine): boolean {
  return uid !== "" && role !== "row" && role !== "heading" && (role !== "text" || hasStates(states));
}

/** Returns the indexes of the lines that pass the filters, with their ancestors, in order. */
export async function filterLines(
  lines: SnapshotLine[],
  { query, interactiveOnly }: { query?: string | undefined; interactiveOnly?: boolean | undefined },
): Promise<number[]> {
  const pace = createPacer();
  const parents = getParentIndexes(lines);
  const plain = query?.trim().toLowerCase() ?? "";
  const escaped = quoteString(plain).slice(1, -1);
  const isRow = (index: number): boolean => lines[index]?.role === "row";
  // A match anywhere in a table row includes the whole row, with its buttons.
  const matched = new Set<number>();
  await forEachPaced(
    lines,
    (line, index) => {
      // The query is a substring of the line as the caller sees it, such as `button "Save"`.
      const lower = plain && formatLine(line).toLowerCase();
      if (lower.includes(plain) || lower.includes(escaped))
        matched.add(isRow(parents[index]!) ? parents[index]! : index);
    },
    pace,
  );
  const includedIndexes = new Set<number>();
  await forEachPaced(
    lines,
    (line, index) => {
      const isMatch = matched.has(index) || (isRow(parents[index]!) && matched.has(parents[index]!));
      if (!isMatch || (interactiveOnly && !isInteractive(line))) return;
      for (
        let ancestorIndex = index;
        ancestorIndex >= 0 && !includedIndexes.has(ancestorIndex);
        ancestorIndex = parents[ancestorIndex]!
      )
        includedIndexes.add(ancestorIndex);
    },
    pace,
  );
  return [...includedIndexes].sort((a, b) => a - b);
}
