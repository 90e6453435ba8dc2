import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { revealInput, savedFile, savePathInput } from "../../src/tool-api/schemas.ts";

const sameSite = z.enum(["Strict", "Lax", "None"]);
const url = z.string().min(1).optional();
const domain = z.string().min(1).optional();

const cookie = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string().describe("With a leading dot if subdomains get it too."),
  path: z.string(),
  expires: z.number().describe("In seconds since 1970, or -1 for the session."),
  httpOnly: z.boolean(),
  secure: z.boolean(),
  sameSite: sameSite.optional(),
  partitionKey: z.string().optional(),
  crossSiteAncestor: z.boolean().optional(),
});

const stateCounts = { cookies: z.int(), origins: z.int().describe("How many origins' local storage.") };
const cookieStoreTraits = { opensTab: true, worksWhenBlocked: true };

function hasEitherUrlOrDomain(input: { url?: string | undefined; domain?: string | undefined }): boolean {
  return (input.url === undefined) !== (input.domain === undefined);
}

export const listCookies = defineTool({
  name: "list_cookies",
  group: "cookies",
  effect: "read",
  summary: "List the cookies of the page and its frames, httpOnly ones too.",
  docs: "Values are masked unless reveal is set, or the list is saved with savePath.",
  keywords: ["session", "login", "storage"],
  input: z.object({
    url: url.describe("Instead: those that the browser would send to this URL."),
    domain: domain.describe("Instead: those of this domain and its subdomains."),
    all: z.boolean().default(false).describe("Instead: those of every site."),
    name: z.string().optional().describe("Only cookies of this name."),
    ...revealInput,
    ...savePathInput,
  }),
  output: z.object({ cookies: z.array(cookie).optional(), saved: savedFile.optional() }),
  paths: { savePath: "write" },
  showsTraffic: true,
  ...cookieStoreTraits,
  examples: [{}, { domain: "example.com", reveal: true }],
});

export const setCookie = defineTool({
  name: "set_cookie",
  group: "cookies",
  effect: "write",
  summary: "Set a cookie, and check that it was stored.",
  keywords: ["add", "session", "login"],
  input: z
    .object({
      name: z.string().min(1).max(4096).describe("The cookie's name."),
      value: z.string().max(4096).describe("Its value."),
      url: url.describe("A URL on the host that gets it."),
      domain: domain.describe("Instead of url: the host. With a leading dot, its subdomains get it too."),
      path: z.string().startsWith("/").default("/").describe("The path below which it is sent."),
      expires: z.number().optional().describe("In seconds since 1970. Default: it ends with the session."),
      httpOnly: z.boolean().default(false).describe("Hide it from the page's scripts."),
      secure: z.boolean().optional().describe("Send it only over https. Default: where url or the cookie needs that."),
      sameSite: sameSite.optional().describe("Whether requests from other sites carry it."),
    })
    .refine(hasEitherUrlOrDomain, { error: "Give either url or domain" }),
  output: cookie.omit({ value: true }),
  positional: ["name", "value"],
  ...cookieStoreTraits,
  examples: [{ name: "theme", value: "dark", url: "https://example.com" }],
  writesInput: true,
});

export const deleteCookies = defineTool({
  name: "delete_cookies",
  group: "cookies",
  effect: "write",
  summary: "Delete one site's cookies, or one of them.",
  keywords: ["clear", "remove", "log out"],
  input: z
    .object({
      url: url.describe("Those of this URL's host, on any path."),
      domain: domain.describe("Instead of url: those of this domain and its subdomains."),
      name: z.string().optional().describe("Only cookies of this name."),
      path: z.string().optional().describe("Only cookies with this path."),
    })
    .refine(hasEitherUrlOrDomain, { error: "Give either url or domain" }),
  output: z.object({ deleted: z.int() }),
  positional: ["name"],
  ...cookieStoreTraits,
  examples: [{ domain: "example.com" }, { name: "session", url: "https://example.com" }],
});

export const saveState = defineTool({
  name: "save_state",
  group: "cookies",
  effect: "read",
  summary: "Save cookies and local storage to a file, in Playwright's storageState format.",
  docs: "Local storage is that of the origins which this tab has shown. The file holds logins, and only its owner can read it.",
  keywords: ["session", "login", "auth", "export", "localStorage"],
  input: z.object({
    savePath: z.string().min(1).optional().describe("Default: a new file in the artifact directory."),
    all: z
      .boolean()
      .optional()
      .describe("Every site's cookies, not only those of this tab's sites. Default: only in a launched browser."),
  }),
  output: z.object({ saved: savedFile, ...stateCounts }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  timeoutMs: 60_000,
  examples: [{ savePath: "auth.json" }],
});

export const loadState = defineTool({
  name: "load_state",
  group: "cookies",
  effect: "write",
  summary: "Load cookies and local storage from a Playwright storageState file, and verify them.",
  docs: "Adds to what the browser has. No site is contacted. A page that is already open sees the state after a reload.",
  keywords: ["session", "login", "auth", "import", "restore", "localStorage"],
  input: z.object({ path: z.string().min(1).describe("A file from save_state or from Playwright, of up to 32 MiB.") }),
  output: z.object({ ...stateCounts, expired: z.int().describe("Cookies that were left out as too old.") }),
  positional: ["path"],
  paths: { path: "read" },
  opensTab: true,
  timeoutMs: 60_000,
  examples: [{ path: "auth.json" }],
});
