import { dispatchChangeEvents } from "./field-state.ts";
import { describeElement } from "../snapshot/render.ts";
import type { LocatedElement } from "../selectors/resolve-locator.ts";
import { MAX_LISTED_OPTIONS, createOptionNotFoundError, equalsIgnoringCase } from "./aria-listbox.ts";
import { InjectedScriptError } from "../errors.ts";
import { getCustomControl } from "./custom-controls.ts";
import { getValue } from "../aria/states.ts";
import { quoteString, normalizeWhitespace } from "../../isomorphic/strings.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";

export function selectOptions({ element, info }: LocatedElement, values: string[], registry: ElementRegistry): string {
  const select = element as HTMLSelectElement;
  if (!select.multiple && values.length !== 1)
    throw new InjectedScriptError("invalid_input", `${info.label} takes exactly one value.`);
  const options = [...select.options];
  const selected = values.map((value) => {
    const matchers = [
      (option: HTMLOptionElement): boolean => normalizeWhitespace(option.label) === normalizeWhitespace(value),
      (option: HTMLOptionElement): boolean => option.value === value,
      (option: HTMLOptionElement): boolean => equalsIgnoringCase(option.label, value),
    ];
    const matches = matchers.map((matcher) => options.filter(matcher)).find((tier) => tier.length > 0);
    const customControl = !matches && getCustomControl(select)?.querySelector("[role=combobox]");
    if (customControl) {
      const hint = `If its list loads more, use select_option on ${describeElement(customControl, registry)}.`;
      throw new InjectedScriptError("not_found", `${info.label} has no option ${quoteString(value)}. ${hint}`);
    }
    if (!matches)
      throw createOptionNotFoundError(
        info.label,
        value,
        options.map((option) => option.label),
      );
    const enabledOptions = matches.filter((option) => !option.matches(":disabled"));
    if (enabledOptions.length === 0)
      throw new InjectedScriptError("value_rejected", `The option ${quoteString(value)} of ${info.label} is disabled.`);
    if (new Set(enabledOptions.map((option) => option.value)).size === 1) return enabledOptions[0]!;
    const listed = enabledOptions
      .slice(0, MAX_LISTED_OPTIONS)
      .map((option) => quoteString(option.value))
      .join(", ");
    throw new InjectedScriptError(
      "ambiguous",
      `${info.label} has several options ${quoteString(value)}. Give one's value: ${listed}.`,
    );
  });
  if (select.multiple) for (const option of options) option.selected = selected.includes(option);
  else selected[0]!.selected = true;
  const expected = getValue(select);
  dispatchChangeEvents(select);
  return expected;
}
