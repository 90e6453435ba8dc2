import { TabwireError } from "../../utils/errors.ts";
import type { Action } from "../actions/action-runner.ts";
import type { ResolvedField } from "./field-state.ts";
import { FIELD_STRATEGIES } from "./field-strategies.ts";
import { selectAriaOptions } from "./option-lists.ts";

/** Returns the labels of the selected options. An editable combobox is a text field that also has options. */
export async function selectOptions(action: Action, field: ResolvedField, values: string[]): Promise<string> {
  const strategy = FIELD_STRATEGIES[field.kind];
  if ("selectOptions" in strategy) return strategy.selectOptions(action, field, values);
  if (field.role === "combobox") return selectAriaOptions(action, field, values);
  throw new TabwireError("not_editable", `${field.label} is not a list. Use fill, or click it and then the option.`);
}
