import { BrowserTools, type ToolCallOptions } from "../../generated/tools/sdk.ts";
import type { NewPageInput, ToolInputs, ToolName, ToolResults } from "../../generated/tools/types.ts";
import { Page } from "./page.ts";
import type { Session } from "./session.ts";

/** A caller's connection to a browser, with one method per browser tool. */
export class Browser extends BrowserTools implements AsyncDisposable {
  readonly #session: Session;

  /** @internal */
  constructor(session: Session) {
    super();
    this.#session = session;
  }

  /** Opens a tab in the background. */
  async newPage(input: NewPageInput = {}, options?: ToolCallOptions): Promise<Page> {
    return new Page(this.#session, (await this.call("new_page", input, options)).pageId);
  }

  /** Lists every open tab, including those of the user and of other callers, without attaching to any. */
  async pages(options?: ToolCallOptions): Promise<Page[]> {
    return (await this.listPages({}, options)).pages.map(({ id }) => new Page(this.#session, id));
  }

  /** Resolves a `target` such as `active` or `url:example.com` once. The Page stays bound to that tab. */
  async page(target: string, options?: ToolCallOptions): Promise<Page> {
    const { id } = await this.call("select_page", { target }, options);
    return new Page(
      this.#session,
      id,
      /^(tab-\d+ )?frame:/.test(target) ? `${id} ${target.slice(target.indexOf("frame:"))}` : id,
    );
  }

  /** Runs a tool by its name. Without a `target`, a page tool uses the current tab. */
  call<Name extends ToolName>(
    tool: Name,
    input: ToolInputs[Name],
    options?: ToolCallOptions,
  ): Promise<ToolResults[Name]> {
    return this.#session.call(tool, input, options) as Promise<ToolResults[Name]>;
  }

  /** Closes a browser that `launch` started. After `connect`, it leaves the browser to its other callers. */
  close(): Promise<void> {
    return this.#session.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
