import type { Types } from "@paulirish/trace_engine";

export interface TracedTab {
  frameId: string;
  url: string;
}

interface FrameEventArgs {
  frame?: string;
  data?: { frame?: string; url?: string; isOutermostMainFrame?: boolean };
}

/**
 * A trace recorded through the extension lacks the browser process, whose events the trace engine needs to find the
 * main frame. Synthesizes those events.
 */
export function addMainFrameEvents(events: Types.Events.Event[], tab: TracedTab | undefined): Types.Events.Event[] {
  if (events.some(({ name }) => name === "TracingStartedInBrowser")) return events;
  const getEventArgs = (event: Types.Events.Event | undefined): FrameEventArgs => (event?.args ?? {}) as FrameEventArgs;
  const getFrameId = (event: Types.Events.Event | undefined): unknown =>
    getEventArgs(event).frame ?? getEventArgs(event).data?.frame;
  const frame = tab?.frameId ?? getFrameId(events.find((event) => getEventArgs(event).data?.isOutermostMainFrame));
  const mainFrameEvents = events
    .filter((event) => frame !== undefined && getFrameId(event) === frame)
    .sort((a, b) => a.ts - b.ts);
  const [firstEvent] = mainFrameEvents;
  if (!firstEvent) return events;

  const createSyntheticEvent = (name: string, ts: number, data: object): Types.Events.Event =>
    ({ name, ts, cat: "disabled-by-default-devtools.timeline", ph: "I", pid: 0, tid: 0, args: { data } }) as never;
  const commits = mainFrameEvents.filter(({ name }) => name === "CommitLoad");
  const url = tab?.url ?? getEventArgs(commits[0]).data?.url ?? "about:blank";
  const frames = [
    { frame, url, name: "", processId: firstEvent.pid, isOutermostMainFrame: true, isInPrimaryMainFrame: true },
  ];
  const startTime = events.reduce((earliest, { ts }) => (ts > 0 && ts < earliest ? ts : earliest), firstEvent.ts);
  return [
    createSyntheticEvent("TracingStartedInBrowser", startTime, { frames }),
    ...commits.map((commit) =>
      createSyntheticEvent("FrameCommittedInBrowser", commit.ts, {
        ...getEventArgs(commit).data,
        processId: commit.pid,
      }),
    ),
    ...events,
  ];
}
