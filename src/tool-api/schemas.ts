// Parameters and results that several tools share.
import * as z from "zod";

export const elementInput = {
  uid: z
    .string()
    .regex(/^[a-z]+[0-9]+$/, "a uid looks like b5")
    .optional()
    .describe("An element's uid from a snapshot."),
  selector: z.string().min(1).optional().describe('Instead of uid: CSS, text=…, label=… or role=button[name="Save"].'),
};

export const pointInput = {
  x: z.number().optional().describe("Instead of an element: CSS pixels from the viewport's left."),
  y: z.number().optional().describe("CSS pixels from the viewport's top."),
};

export const actionInput = {
  snapshot: z
    .enum(["changes", "full", "none"])
    .default("changes")
    .describe("What the reply shows of the page. With changes, a text reply shows a new page's snapshot."),
  dialog: z.enum(["accept", "dismiss"]).optional().describe("Answer a dialog that this action opens."),
};

export const savePathInput = {
  savePath: z.string().min(1).optional().describe("Write the result to this file, and return only its path and size."),
};

/** Without it, the engine masks credentials in the reply. */
export const revealInput = {
  reveal: z.boolean().optional().describe("Show tokens and other credentials, which are masked by default."),
};

export const listingInput = {
  all: z.boolean().default(false).describe("Include this tab's earlier pages."),
  limit: z.int().min(1).max(5000).default(50).describe("How many to give."),
  before: z.string().min(1).optional().describe("Only those older than this id."),
  after: z.string().min(1).optional().describe("Only those newer than this id, starting with the oldest."),
  reload: z.boolean().default(false).describe("Reload the page first."),
};

export const listingOutput = {
  matching: z.int(),
  older: z.int().describe("Matches left out before the first one given."),
  newer: z.int().describe("Matches left out after the last one given."),
  onEarlierPages: z.int().describe("Further matches that all would add."),
  dropped: z.int().describe("Old entries that the tab's buffer no longer holds."),
  startedLate: z.boolean().describe("The page was loaded before recording began."),
};

export const savedFile = z.object({ path: z.string(), bytes: z.int() });

export const dialogInfo = z.object({
  type: z.enum(["alert", "confirm", "prompt", "beforeunload"]),
  message: z.string(),
  defaultValue: z.string().optional(),
  state: z.enum(["open", "accepted", "dismissed"]),
});

export const navigationInfo = z.object({
  url: z.string(),
  title: z.string(),
  status: z.int().optional(),
  pending: z.string().optional().describe("What the page was still doing at the settle timeout."),
  loading: z.boolean().optional().describe("The page is usable but has not finished loading."),
  error: z.string().optional().describe("Why the destination could not be loaded."),
});

const errorGroup = { id: z.string(), count: z.int().describe("How many times it occurred.") };

/** The errors that an action or a navigation caused. */
export const errorReport = z.object({
  failedRequests: z
    .array(
      z.object({
        ...errorGroup,
        method: z.string(),
        url: z.string(),
        status: z.int().optional(),
        error: z.string().optional().describe("The network error, unless the status is the failure."),
      }),
    )
    .optional(),
  consoleErrors: z
    .array(
      z.object({
        ...errorGroup,
        kind: z.string().describe("console, exception, or the browser component's name, such as security."),
        text: z.string(),
        location: z.string().optional().describe("The URL and line, source-mapped if the script has a map."),
        from: z.string().optional().describe("The frame or worker, unless it is the top frame."),
      }),
    )
    .optional(),
  pageErrors: z.array(z.string()).optional().describe("The messages of the uncaught exceptions in consoleErrors."),
  omittedErrorCount: z.int().optional().describe("Further failed requests and console errors."),
});

/** The result of an action, and the page events that it caused. */
export const actionResult = z.object({
  done: z.string().describe("What was done, and to which element."),
  uid: z.string().optional().describe("The element that got the action."),
  notes: z.array(z.string()).optional(),
  navigation: navigationInfo.optional(),
  dialog: dialogInfo.optional(),
  newPages: z.array(z.object({ id: z.string(), url: z.string() })).optional(),
  downloads: z.array(z.object({ url: z.string(), filename: z.string() })).optional(),
  ...errorReport.shape,
  changes: z.string().optional().describe("Snapshot lines that appeared (+), changed (~) or were removed (-)."),
  snapshot: z.string().optional(),
});
