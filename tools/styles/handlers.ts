import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import type { StyleRule } from "../../src/injected/protocol.ts";
import {
  findElement,
  type ResolvedElement,
  toElementRef,
  formatElement,
} from "../../src/page/actions/element-resolver.ts";
import type { PageSession } from "../../src/page/page-session.ts";
import { sortByPrecedence, type Declaration, filterInheritable, computeDeclarationStates } from "./cascade.ts";

const DEFAULT_PROPERTIES = ["display", "position", "width", "height"];
const MAX_VALUE_LENGTH = 300;

async function getMatchedRules(
  page: PageSession,
  element: ResolvedElement,
  pseudo: string | undefined,
): Promise<{ rules: StyleRule[]; unreadable: string[] }> {
  const { frameId, locator } = toElementRef(element);
  if (page.tab.browser.capabilities.has("ruleSources")) {
    const [styles, node] = await Promise.all([
      page.driver.loadFeature("styles"),
      page.getNodeHandle(frameId, element.uid),
    ]);
    return { rules: await styles.getMatchedRules(frameId, node, pseudo, page.signal), unreadable: [] };
  }
  const matchedRules = await page.callInjected(frameId, "getMatchedRules", { locator, pseudo });
  return { rules: sortByPrecedence(matchedRules), unreadable: matchedRules.unreadable };
}

export const getCssStyles: Handler<"get_css_styles"> = async (input, { page }) => {
  const element = await findElement(page, input);
  const pseudo = input.pseudo && `::${input.pseudo}`;
  const { rules: matched, unreadable } = await getMatchedRules(page, element, pseudo);
  const rules = matched.map(filterInheritable);
  const states = computeDeclarationStates(rules);

  const requestedNames = input.properties?.map((name) =>
    name.startsWith("--") ? name : name.replace(/[A-Z]/g, "-$&").toLowerCase(),
  );
  const isRequested = (name: string): boolean =>
    requestedNames?.some((requestedName) => `${name}-`.startsWith(`${requestedName}-`)) ?? false;
  // A design system declares hundreds of variables at the root.
  const values = rules.flatMap((rule) =>
    rule.declarations.filter(({ name }) => !name.startsWith("--") || rule.depth === 0),
  );
  const usedVariables = new Set(values.flatMap(({ value }) => value.match(/--[\w-]+/g) ?? []));
  const isShown = (rule: StyleRule, { name, longhands }: Declaration): boolean =>
    requestedNames
      ? [name, ...longhands].some(isRequested)
      : rule.depth === 0
        ? !rule.builtIn
        : !rule.builtIn && (!name.startsWith("--") || usedVariables.has(name));
  const shown = rules
    .map((rule) => ({ ...rule, declarations: rule.declarations.filter((declaration) => isShown(rule, declaration)) }))
    .filter((rule) => rule.declarations.length > 0);

  const declared = shown.flatMap((rule) => rule.declarations.filter(({ longhands }) => longhands.length > 0));
  const names = requestedNames ?? [...DEFAULT_PROPERTIES, ...declared.map(({ name }) => name)];
  const { frameId, locator } = toElementRef(element);
  const style = await page.callInjected(frameId, "getComputedStyle", { locator, pseudo, extra: names });
  const outputNames = input.allComputed ? Object.keys(style.values) : names;
  return {
    element: formatElement(element) + (pseudo ?? ""),
    computed: Object.fromEntries(
      outputNames.map((name) => [name, truncate(style.values[name] ?? "", MAX_VALUE_LENGTH)]),
    ),
    rules: shown.map(({ selector, builtIn, source, line, layer, conditions, depth, declarations }) => ({
      selector: truncate(selector, MAX_VALUE_LENGTH),
      source: builtIn ? "browser" : source && truncate(source, MAX_VALUE_LENGTH),
      line,
      conditions: [...(layer ? [`@layer ${layer}`] : []), ...conditions],
      inheritedFrom: depth > 0 ? style.ancestors[pseudo ? depth - 1 : depth] : undefined,
      declarations: declarations.map((declaration) => ({
        name: declaration.name,
        value: truncate(declaration.value, MAX_VALUE_LENGTH),
        important: declaration.important,
        state: states.get(declaration)!,
      })),
    })),
    unreadable,
  };
};

/** The page controls the names of custom and invalid properties, so unusual names are quoted. */
function formatPropertyName(name: string): string {
  return /^[\w-]+$/.test(name) ? name : quoteString(name);
}

function formatRule(rule: Result<"get_css_styles">["rules"][number]): string {
  const { selector, source, line, conditions, inheritedFrom, declarations } = rule;
  const heading = [
    quoteString(selector),
    conditions.length > 0 && `in ${quoteString(conditions.join(" "))}`,
    source && `from ${quoteString(source + (line ? `:${line}` : ""))}`,
    inheritedFrom && `inherited from ${quoteString(inheritedFrom)}`,
  ];
  const lines = declarations.map(
    ({ name, value, important, state }) =>
      `  ${formatPropertyName(name)}: ${quoteString(value)}${important ? " !important" : ""}${state === "applied" ? "" : ` (${state})`}`,
  );
  return [heading.filter(Boolean).join(" "), ...lines].join("\n");
}

export const getCssStylesText: Formatter<"get_css_styles"> = ({ element, computed, rules, unreadable }) =>
  [
    element,
    "Computed:",
    ...Object.entries(computed).map(([name, value]) => `  ${formatPropertyName(name)}: ${quoteString(value)}`),
    rules.length > 0 ? "Rules, strongest first:" : "No rule sets these.",
    ...rules.map(formatRule),
    ...unreadable.map((source) => `Not searched, being of another origin: ${quoteString(source)}`),
  ].join("\n");
