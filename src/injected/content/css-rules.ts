// Finds the CSS rules that match an element, as far as the CSSOM exposes them.
import type { MatchedRules, StyleRule } from "../protocol.ts";
import { getInclusiveAncestors } from "../dom/flat-tree.ts";

interface RuleContext {
  source: string;
  conditions: string[];
  layer?: string | undefined;
  /** The selectors of the style rule around this one. */
  parentSelector?: string | undefined;
  uncertain?: boolean | undefined;
}

/** Splits at the commas that are outside brackets and strings. */
function splitSelectorList(list: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of list.matchAll(/\\.|"(?:\\.|[^"\\])*"|[^]/g)) {
    if (token === "(" || token === "[") depth++;
    if (token === ")" || token === "]") depth--;
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

function parseDeclarations({ cssText }: CSSStyleDeclaration): StyleRule["declarations"] {
  const { style } = document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  const declarations = cssText.matchAll(/([^\s:;]+): ((?:"(?:\\.|[^"\\])*"|[^"])*?)( !important)?;(?= |$)/g);
  return [...declarations].map(([, name = "", value = "", important]) => {
    style.cssText = "";
    style.setProperty(name, value);
    return { name, value, important: important !== undefined, longhands: [...style] };
  });
}

function matchesSelector(element: Element, selector: string, pseudo: string | undefined): boolean {
  if (pseudo && !selector.endsWith(pseudo)) return false;
  try {
    return element.matches(pseudo ? selector.slice(0, -pseudo.length).replace(/(^|[\s>+~])$/, "$1*") : selector);
  } catch {
    return false;
  }
}

/** Returns rules in source order, which with layers and specificity determines their precedence. */
export function getMatchedRules(element: Element, pseudo: string | undefined): MatchedRules {
  const result: MatchedRules = { rules: [], layers: [], unreadable: [] };
  const subjects = [...(pseudo ? [element] : []), ...getInclusiveAncestors(element)].map((ancestor, depth) => ({
    element: ancestor,
    depth,
    root: ancestor.getRootNode() as Document | ShadowRoot,
    pseudo: depth === 0 ? pseudo : undefined,
  }));
  let subjectsInRoot = subjects;

  const enterLayer = (context: RuleContext, name: string): RuleContext => {
    const layer = (context.layer ? `${context.layer}.` : "") + (name || `(anonymous ${result.layers.length})`);
    if (!result.layers.includes(layer)) result.layers.push(layer);
    return { ...context, layer };
  };
  const visitSheet = (sheet: CSSStyleSheet, context: Partial<RuleContext>): void => {
    const media = sheet.media.mediaText;
    if (sheet.disabled || (media && !matchMedia(media).matches)) return;
    const source = sheet.href ?? (sheet.ownerNode ? "<style>" : "constructed stylesheet");
    let rules: CSSRuleList;
    try {
      rules = sheet.cssRules;
    } catch {
      return void result.unreadable.push(source);
    }
    visitRules(rules, { ...context, source, conditions: media ? [`@media ${media}`] : [] });
  };
  const addMatches = (style: CSSStyleDeclaration, list: string, context: RuleContext): void => {
    const selectors = list.includes(",") ? splitSelectorList(list) : [list];
    for (const subject of subjectsInRoot) {
      const matching = selectors.filter((selector) => matchesSelector(subject.element, selector, subject.pseudo));
      if (matching.length === 0) continue;
      const selector = matching.join(", ");
      result.rules.push({ ...context, selector, depth: subject.depth, declarations: parseDeclarations(style) });
    }
  };
  const visitRules = (rules: CSSRuleList, context: RuleContext): void => {
    for (const rule of rules) {
      if (rule instanceof CSSStyleRule) {
        const list = context.parentSelector
          ? rule.selectorText.replaceAll("&", `:is(${context.parentSelector})`)
          : rule.selectorText;
        addMatches(rule.style, list, context);
        visitRules(rule.cssRules, { ...context, parentSelector: list });
      } else if (rule instanceof CSSImportRule) {
        const inner = rule.layerName === null ? context : enterLayer(context, rule.layerName);
        if (rule.styleSheet) visitSheet(rule.styleSheet, inner);
      } else if (rule instanceof CSSLayerStatementRule) for (const name of rule.nameList) enterLayer(context, name);
      else if (rule instanceof CSSLayerBlockRule) visitRules(rule.cssRules, enterLayer(context, rule.name));
      else if (rule instanceof CSSGroupingRule) {
        const conditionMatches =
          rule instanceof CSSMediaRule
            ? matchMedia(rule.conditionText).matches
            : rule instanceof CSSSupportsRule
              ? CSS.supports(rule.conditionText)
              : undefined;
        if (conditionMatches === false) continue;
        const conditions = [...context.conditions, rule.cssText.split(" {", 1)[0]!];
        visitRules(rule.cssRules, {
          ...context,
          conditions,
          uncertain: context.uncertain || conditionMatches === undefined,
        });
      } else if (context.parentSelector && "style" in rule)
        addMatches(rule.style as CSSStyleDeclaration, context.parentSelector, context);
    }
  };

  for (const root of new Set(subjects.map((subject) => subject.root))) {
    subjectsInRoot = subjects.filter((subject) => subject.root === root);
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) visitSheet(sheet, {});
  }
  for (const subject of subjects) {
    const { style } = subject.element as HTMLElement;
    if (subject.pseudo || !style?.length) continue;
    const declarations = parseDeclarations(style);
    result.rules.push({ selector: "element.style", depth: subject.depth, conditions: [], declarations });
  }
  return result;
}

export function readComputedStyle(
  element: Element,
  pseudo: string | undefined,
  extra: string[],
): { values: Record<string, string>; ancestors: string[] } {
  const style = getComputedStyle(element, pseudo);
  const formatSelector = (ancestor: Element): string =>
    ancestor.localName + (ancestor.id ? `#${ancestor.id}` : ancestor.classList[0] ? `.${ancestor.classList[0]}` : "");
  return {
    values: Object.fromEntries([...style, ...extra].map((name) => [name, style.getPropertyValue(name)])),
    ancestors: [...getInclusiveAncestors(element)].map(formatSelector),
  };
}
