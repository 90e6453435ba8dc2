const COLOURS = ["blue", "green", "purple", "orange", "cyan", "pink"] as const;
const MAX_TITLE_LENGTH = 40;

/** The tab groups that tabwire created. A group that the user created is never reused, whatever its title. */
const groupIdsByTitle = new Map<string, number>();
let groupQueue: Promise<unknown> = Promise.resolve();

/** Opens a background tab in its owner's group, and returns the tab's id. */
export async function openTabInGroup(owner: string): Promise<number | undefined> {
  const { id, windowId } = await openBlankTab();
  // Serialized, or two tabs opened concurrently would each create a group. Some browsers have no tab groups.
  if (id)
    await (groupQueue = groupQueue
      .then(() => addTabToGroup(id, windowId, owner.slice(0, MAX_TITLE_LENGTH)))
      .catch(console.warn));
  return id;
}

async function openBlankTab(): Promise<chrome.tabs.Tab> {
  const url = "about:blank";
  const windows = await chrome.windows.getAll({ windowTypes: ["normal"] });
  if (windows.length > 0) return chrome.tabs.create({ url, active: false });
  throw new Error("The browser has no window, and tabwire opens none. Open a window and try again.");
}

async function addTabToGroup(tabId: number, windowId: number, title: string): Promise<void> {
  const groupId = groupIdsByTitle.get(title);
  const groupResult = groupId !== undefined && (await chrome.tabs.group({ tabIds: tabId, groupId }).catch(() => false));
  if (groupResult !== false) return;
  const newGroupId = await chrome.tabs.group({ tabIds: tabId, createProperties: { windowId } });
  groupIdsByTitle.set(title, newGroupId);
  await chrome.tabGroups.update(newGroupId, {
    title,
    color: COLOURS[[...groupIdsByTitle.keys()].indexOf(title) % COLOURS.length],
  });
}
