// Types that both the tab driver and its optional features use.

/** A DOM node handle, valid only for the driver that created it and only within its frame. */
export interface NodeHandle {
  readonly nodeId: string | number;
}

export interface Viewport {
  width: number;
  height: number;
  pixelRatio?: number | undefined;
  /** Use mobile layout, which honours the viewport meta tag. */
  mobile?: boolean | undefined;
}
