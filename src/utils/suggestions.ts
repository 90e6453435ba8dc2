import { distance } from "fastest-levenshtein";

/** Lowercases `name` and strips separators, so that `--full-page` and `fullPage` compare equal. */
export function normalizeName(name: string): string {
  return name.replace(/[-_]/g, "").toLowerCase();
}

/** Returns ` Did you mean a or b?`, or an empty string if none of `names` is similar to `input`. */
export function formatSuggestions(input: string, names: Iterable<string>): string {
  const normalizedInput = normalizeName(input.slice(0, 100));
  const closeMatches = [...names]
    .map((name) => {
      const normalizedName = normalizeName(name);
      const isSubstring =
        Math.min(normalizedInput.length, normalizedName.length) >= 3 &&
        (normalizedName.includes(normalizedInput) || normalizedInput.includes(normalizedName));
      return { name, cost: Math.min(distance(normalizedInput, normalizedName), isSubstring ? 1.5 : Infinity) };
    })
    .filter(({ cost }) => cost <= Math.min(3, Math.ceil(normalizedInput.length / 3) + 0.5))
    .sort((a, b) => a.cost - b.cost);
  const bestMatches = closeMatches.filter(({ cost }) => cost === closeMatches[0]?.cost).slice(0, 3);
  return bestMatches.length > 0 ? ` Did you mean ${bestMatches.map(({ name }) => name).join(" or ")}?` : "";
}
