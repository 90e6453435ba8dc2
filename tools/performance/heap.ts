import type { Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { createArtifactPath } from "../../src/engine/artifacts.ts";

const PROGRESS_INTERVAL_BYTES = 50 * 2 ** 20;

export const takeHeapsnapshot: Handler<"take_heapsnapshot"> = async ({ savePath }, { page, call, save }) => {
  const profiler = await page.driver.loadFeature("profiler");
  let nodes: number | undefined;
  async function* streamWithProgress(): AsyncGenerator<Buffer> {
    let [writtenBytes, reportedBytes] = [0, 0];
    for await (const chunk of profiler.takeHeapSnapshot(page.signal)) {
      nodes ??= Number(/"node_count":(\d+)/.exec(chunk.toString("latin1", 0, 4096))?.[1] ?? 0);
      yield chunk;
      if ((writtenBytes += chunk.length) - reportedBytes > PROGRESS_INTERVAL_BYTES)
        call.reportProgress(`${(reportedBytes = writtenBytes) >>> 20} MiB written`);
    }
  }
  call.reportProgress("Taking the heap snapshot");
  const saved = await save(
    savePath ?? (await createArtifactPath(call.info, "heap", "heapsnapshot")),
    streamWithProgress(),
  );
  return { saved, nodes: nodes ?? 0 };
};
