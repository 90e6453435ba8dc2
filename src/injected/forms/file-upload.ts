// Resolves the file input for an upload, or drops files on a drop zone.
import { assertEnabled } from "../input/actionability.ts";
import { dispatchDragEvent } from "../input/drag.ts";
import { decodeBase64 } from "./file-transfer.ts";
import { registerElement } from "../snapshot/render.ts";
import type { LocatedElement } from "../selectors/resolve-locator.ts";
import type { InjectedApi, Point } from "../protocol.ts";
import { findClosest, collectSubtree } from "../dom/flat-tree.ts";
import { recordUpload } from "./unsaved-input.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";

function isFileInput(element: Element | null | undefined): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "file";
}

export function resolveFileTarget(
  target: LocatedElement,
  registry: ElementRegistry,
): ReturnType<InjectedApi["resolveFileTarget"]> {
  const { element, info } = target;
  const labelled = (findClosest(element, (ancestor) => ancestor.localName === "label") as HTMLLabelElement | undefined)
    ?.control;
  const descendantInputs = collectSubtree(element, 200)?.filter(isFileInput) ?? [];
  const input = isFileInput(labelled) ? labelled : descendantInputs.length === 1 ? descendantInputs[0] : undefined;
  assertEnabled({ element: input ?? element, info });
  registry.addRecentTarget(element);
  recordUpload();
  return { ...info, input: input && { uid: registerElement(input, registry).uid, multiple: input.multiple } };
}

/** Dispatches dragenter, dragover and drop. Returns whether the element accepted the drop. */
function dispatchDrop(element: Element, dataTransfer: DataTransfer, point: Point): boolean {
  dispatchDragEvent(element, "dragenter", dataTransfer, point);
  const accepted = !dispatchDragEvent(element, "dragover", dataTransfer, point);
  dispatchDragEvent(element, accepted ? "drop" : "dragleave", dataTransfer, point);
  return accepted;
}

export function dropFiles(element: Element, files: Parameters<InjectedApi["dropFiles"]>[0]["files"]): boolean {
  const transfer = new DataTransfer();
  for (const { name, type, base64 } of files) {
    transfer.items.add(new File([decodeBase64(base64)], name, { type }));
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  return dispatchDrop(element, transfer, { x: x + width / 2, y: y + height / 2 });
}
