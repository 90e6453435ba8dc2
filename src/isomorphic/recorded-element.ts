// The element metadata that a recording stores in addition to the selector.

/** The part of a typed text, from `start` up to `end`, that one field received. */
export interface TypedField {
  start: number;
  end: number;
  selector: string;
  name: string | undefined;
  secretName: string | undefined;
}

export interface RecordedElement extends GeneratedSelector {
  /** Its accessible name. */
  name?: string | undefined;
  /** Other selectors for it, each to be used if a variable's value is `text`. */
  alternatives?: { text: string; selector: string }[] | undefined;
  /** If `selector` matches only a part of the element's text, one that matches it whole. */
  wholeSelector?: string | undefined;
  typedFields?: TypedField[] | undefined;
}

/** The key, among a call's elements, of the entry that has `typedFields`. No uid or selector equals it. */
export const TYPED_FIELDS_KEY = "\0typed";

/** The selector with which a flow finds the element on replay. */
export interface GeneratedSelector {
  selector: string;
  /** The selector depends on an id, a class or a position. */
  fragile: boolean;
  /** The field's name, if its value is secret. */
  secretName?: string | undefined;
}
