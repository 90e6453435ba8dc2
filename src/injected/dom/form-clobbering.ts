// DOM clobbering: a form's fields shadow its properties, in an isolated world too. `<input name="parentNode">` replaces
// `form.parentNode`.

const proxies = new WeakMap<Node, Node>();
const forms = new WeakMap<Node, Node>();

const FORM_PROTOTYPE = HTMLFormElement.prototype;

const FORM_PROXY_HANDLER: ProxyHandler<Node> = {
  get(form, key) {
    const value: unknown = Reflect.get(FORM_PROTOTYPE, key, form);
    return typeof value === "function" ? (...args: Node[]): unknown => value.apply(form, args.map(unwrapForm)) : value;
  },
};

/** Firefox's sandbox is not affected, and there the per-node check would double the time of a snapshot. */
const HAS_FORM_CLOBBERING = ((): boolean => {
  const createElement = (tag: string): Element => document.createElementNS("http://www.w3.org/1999/xhtml", tag);
  const form = createElement("form");
  form.appendChild(createElement("input")).setAttribute("name", "localName");
  return form.localName !== "form";
})();

function mayBeClobbered(node: unknown): node is HTMLFormElement {
  return HAS_FORM_CLOBBERING && node != null && Object.getPrototypeOf(node) === FORM_PROTOTYPE;
}

/** Returns the node or, for a form, a proxy with the native properties. Every DOM traversal step must use it. */
export function wrapForm<T extends Node | null | undefined>(node: T): T {
  if (!mayBeClobbered(node) || forms.has(node)) return node;
  let proxy = proxies.get(node);
  if (!proxy) {
    proxies.set(node, (proxy = new Proxy(node, FORM_PROXY_HANDLER)));
    forms.set(proxy, node);
  }
  return proxy as T;
}

/** Returns the original node, for passing to native DOM methods. */
export function unwrapForm<T extends Node>(node: T): T {
  return (forms.get(node) as T | undefined) ?? node;
}

export function getStyle(element: Element, pseudo?: string): CSSStyleDeclaration {
  return getComputedStyle(mayBeClobbered(element) ? unwrapForm(element) : element, pseudo);
}
