// Polyfills that the DevTools trace engine needs on Node 20. Without them, some insights are silently omitted.
import "core-js/es/iterator/index.js";
import "core-js/es/map/group-by.js";
import "core-js/es/object/group-by.js";
import "core-js/es/promise/with-resolvers.js";
import "core-js/es/set/index.js";

class Rect {
  x: number;
  y: number;
  width: number;
  height: number;

  constructor(x: number = 0, y: number = 0, width: number = 0, height: number = 0) {
    [this.x, this.y, this.width, this.height] = [x, y, width, height];
  }
}

Object.assign(globalThis, { DOMRect: Rect });
