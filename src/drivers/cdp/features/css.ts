import type { Protocol } from "devtools-protocol";
import { ignoreError } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { StyleRule } from "../../../injected/protocol.ts";
import type { StyleInspector } from "../../api/features.ts";
import { withObjectGroup, type ExecutionContexts } from "../runtime/execution-contexts.ts";

type StyleSheetHeaders = Map<string, Protocol.CSS.CSSStyleSheetHeader>;
type MatchedStyles = Partial<Protocol.CSS.InheritedStyleEntry>;

export function createStyleInspector(executionContexts: ExecutionContexts): StyleInspector {
  return {
    getMatchedRules: (frameId, node, pseudo, signal) =>
      executionContexts.runInContext(frameId, "isolated", signal, (context) =>
        withObjectGroup(context, async (group) => {
          const { CSS, DOM } = context.frameSession.session.cdp;
          const sheets: StyleSheetHeaders = new Map();
          const stopListening = CSS.on("styleSheetAdded", ({ header }) => sheets.set(header.styleSheetId, header));
          try {
            const [objectId] = await Promise.all([
              executionContexts.resolveNode(context, node, group, signal),
              DOM.getDocument({ depth: 0 }, { signal }),
              CSS.enable({}, { signal }),
            ]);
            const { nodeId } = await DOM.requestNode({ objectId }, { signal });
            if (!nodeId)
              throw new TabwireError("not_found", "The element was removed from the page. Take a new snapshot.");
            return toStyleRules(await CSS.getMatchedStylesForNode({ nodeId }, { signal }), pseudo, sheets);
          } finally {
            // While these domains are enabled, the page reports every DOM and style change.
            stopListening();
            Promise.all([CSS.disable(), DOM.disable()]).catch(ignoreError);
          }
        }),
      ),
  };
}

function toStyleRules(
  matched: Protocol.CSS.GetMatchedStylesForNodeResponse,
  pseudo: string | undefined,
  sheets: StyleSheetHeaders,
): StyleRule[] {
  const pseudoMatches = matched.pseudoElements?.find(({ pseudoType }) => `::${pseudoType}` === pseudo)?.matches;
  const levels: MatchedStyles[] = [
    ...(pseudo ? [{ matchedCSSRules: pseudoMatches }] : []),
    matched,
    ...(matched.inherited ?? []),
  ];
  return levels.flatMap((level, depth) => {
    const toInlineRules = (selector: string, style: Protocol.CSS.CSSStyle | undefined): StyleRule[] =>
      style ? [{ selector, depth, conditions: [], declarations: toDeclarations(style) }] : [];
    const rules = (level.matchedCSSRules ?? []).map((match) => toStyleRule(match, depth, sheets)).reverse();
    return [
      ...toInlineRules("element.style", level.inlineStyle),
      ...rules.filter((rule) => !rule.builtIn),
      ...toInlineRules("element attributes", level === matched ? matched.attributesStyle : undefined),
      ...rules.filter((rule) => rule.builtIn),
    ];
  });
}

function toStyleRule(
  { rule, matchingSelectors }: Protocol.CSS.RuleMatch,
  depth: number,
  sheets: StyleSheetHeaders,
): StyleRule {
  const { selectors } = rule.selectorList;
  const sheet = sheets.get(rule.styleSheetId ?? "");
  const line = selectors[0]?.range?.startLine;
  const formatAtRules = (name: string, groups: { text: string }[] = []): string[] =>
    groups.map(({ text }) => `@${name} ${text}`);
  return {
    selector: matchingSelectors.map((index) => selectors[index]?.text).join(", "),
    depth,
    builtIn: rule.origin === "user-agent",
    source: sheet && (sheet.sourceURL || (sheet.isConstructed ? "constructed stylesheet" : "<style>")),
    line: sheet?.sourceURL && line !== undefined ? sheet.startLine + line + 1 : undefined,
    layer: rule.layers?.length
      ? rule.layers
          .map(({ text }) => text || "(anonymous)")
          .reverse()
          .join(".")
      : undefined,
    conditions: [
      ...formatAtRules("media", rule.media),
      ...formatAtRules("supports", rule.supports),
      ...formatAtRules("container", rule.containerQueries),
      ...formatAtRules("scope", rule.scopes),
      ...(rule.nestingSelectors ?? []).toReversed(),
    ],
    declarations: toDeclarations(rule.style),
  };
}

/** A style with a source lists each property twice: as it was written, with its range, and as it was parsed. */
function toDeclarations({ cssProperties }: Protocol.CSS.CSSStyle): StyleRule["declarations"] {
  const authoredProperties = cssProperties.filter(({ range }) => range);
  return (authoredProperties.length > 0 ? authoredProperties : cssProperties)
    .filter(({ disabled, value }) => !disabled && value)
    .map(({ name, value, important = false, parsedOk, longhandProperties = [] }) => {
      const normalizedName = name.startsWith("--") ? name : name.toLowerCase();
      const longhands =
        longhandProperties.length > 0 ? longhandProperties.map((longhand) => longhand.name) : [normalizedName];
      return {
        name: normalizedName,
        value: value.replace(/!\s*important\s*$/i, "").trimEnd(),
        important,
        longhands: parsedOk === false ? [] : longhands,
      };
    });
}
