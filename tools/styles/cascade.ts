// The CSS cascade: determines which declarations apply.
import { specificity, specificityToNumber } from "parsel-js";
import type { MatchedRules, StyleRule } from "../../src/injected/protocol.ts";

const INHERITED_PROPERTY_PATTERN =
  /^(--|color|font|line-(height|break)|letter-spacing|word-|white-space|text-(align|indent|transform|shadow|wrap|rendering|size|emphasis|orientation|underline)|visibility|cursor|direction|list-style|border-(collapse|spacing)|caption-side|empty-cells|quotes|tab-size|hyphens|overflow-wrap|pointer-events|writing-mode|caret-|accent-color|fill|stroke|orphans|widows|image-rendering|-webkit-(font|text-fill|text-stroke))/;

export type Declaration = StyleRule["declarations"][number];
type State = "applied" | "overridden" | "invalid" | "unknown";

/** Sorts by descending precedence within each element, as a browser's inspector does. */
export function sortByPrecedence({ rules, layers }: MatchedRules): StyleRule[] {
  const ranked = rules.map((rule, order) => ({
    rule,
    rank: [-rule.depth, rule.source ? 0 : 1, ...getLayerRank(rule.layer, layers), getSpecificity(rule), order],
  }));
  const compareRanks = (a: number[], b: number[]): number =>
    a.map((value, index) => b[index]! - value).find(Boolean) ?? 0;
  return ranked.sort((a, b) => compareRanks(a.rank, b.rank)).map(({ rule }) => rule);
}

function getSpecificity({ selector }: StyleRule): number {
  try {
    return specificityToNumber(specificity(selector), 1024);
  } catch {
    return 0;
  }
}

/** Returns one rank for each nesting level. At each level, unlayered rules take precedence over layered ones. */
function getLayerRank(layer: string | undefined, layers: string[]): number[] {
  const parts = layer?.split(".") ?? [];
  const levels = Math.max(0, ...layers.map((layerName) => layerName.split(".").length));
  return Array.from({ length: levels }, (_, level) => {
    const path = `${parts.slice(0, level + 1).join(".")}.`;
    return level < parts.length ? layers.findIndex((layerName) => `${layerName}.`.startsWith(path)) : layers.length;
  });
}

/** Removes the declarations of an ancestor's rule that the element cannot inherit. */
export function filterInheritable(rule: StyleRule): StyleRule {
  if (rule.depth === 0) return rule;
  return {
    ...rule,
    declarations: rule.declarations.filter(({ longhands }) =>
      longhands.some((name) => INHERITED_PROPERTY_PATTERN.test(name)),
    ),
  };
}

export function computeDeclarationStates(rules: StyleRule[]): Map<Declaration, State> {
  const states = new Map<Declaration, State>();
  const decided = new Set<string>();
  const applyRule = (rule: StyleRule, important: boolean): void => {
    for (const declaration of rule.declarations.toReversed()) {
      if (declaration.important !== important) continue;
      const { longhands } = declaration;
      const wins = longhands.some((name) => !decided.has(name));
      states.set(
        declaration,
        longhands.length === 0 ? "invalid" : !wins ? "overridden" : rule.uncertain ? "unknown" : "applied",
      );
      if (!rule.uncertain) for (const name of longhands) decided.add(name);
    }
  };
  for (const depth of new Set(rules.map((rule) => rule.depth))) {
    const level = rules.filter((rule) => rule.depth === depth);
    for (const rule of sortForImportant(level)) applyRule(rule, true);
    for (const rule of level) applyRule(rule, false);
  }
  return states;
}

/** `!important` reverses the order of origins and of layers, but the style attribute still precedes style sheets. */
function sortForImportant(level: StyleRule[]): StyleRule[] {
  const inSheets = level.filter((rule) => !rule.builtIn && rule.source);
  const layers = [...new Set(inSheets.map((rule) => rule.layer))].reverse();
  return [
    ...level.filter((rule) => rule.builtIn),
    ...level.filter((rule) => !rule.builtIn && !rule.source),
    ...layers.flatMap((layer) => inSheets.filter((rule) => rule.layer === layer)),
  ];
}
