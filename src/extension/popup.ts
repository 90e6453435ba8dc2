import { parseTokenPort } from "./protocol.ts";
import { saveSettings, type Status, watchStatus } from "./state.ts";

function getElement(id: string): HTMLElement {
  return document.getElementById(id)!;
}

const tokenField = getElement("token") as HTMLInputElement;

async function getGroupTitle(tabId: number | undefined): Promise<string> {
  const { groupId } = await chrome.tabs.get(tabId ?? chrome.tabs.TAB_ID_NONE);
  return (await chrome.tabGroups.get(groupId)).title ?? "";
}

async function createTabRow({ title, url, tabId }: chrome.debugger.TargetInfo): Promise<HTMLLIElement> {
  const cells = [title || url, await getGroupTitle(tabId).catch(() => "your tab")];
  const item = document.createElement("li");
  item.append(...cells.map((textContent) => Object.assign(document.createElement("span"), { textContent })));
  return item;
}

async function renderStatus({ name, label, detail, colour, targetIds }: Status): Promise<void> {
  const targets = await chrome.debugger.getTargets();
  const rows = await Promise.all(
    targetIds.flatMap((id) => targets.find((target) => target.id === id) ?? []).map(createTabRow),
  );
  const needsToken = name === "unpaired" || name === "token";
  getElement("status").textContent = label;
  getElement("status").style.setProperty("--colour", colour);
  getElement("detail").textContent = detail;
  getElement("tabs").replaceChildren(...rows);
  getElement("pairing").hidden = !needsToken;
  getElement("stop").hidden = needsToken || name === "stopped";
  getElement("resume").hidden = name !== "stopped";
  getElement("unpair").hidden = needsToken;
}

tokenField.addEventListener("input", () => {
  tokenField.setCustomValidity(
    parseTokenPort(tokenField.value.trim()) ? "" : "Paste the whole token, which starts with tw1-.",
  );
});
getElement("pairing").addEventListener("submit", (event) => {
  event.preventDefault();
  void saveSettings({ token: tokenField.value.trim(), stopped: false });
  tokenField.value = "";
});
getElement("stop").addEventListener("click", () => void saveSettings({ stopped: true }));
getElement("resume").addEventListener("click", () => void saveSettings({ stopped: false }));
getElement("unpair").addEventListener("click", () => void saveSettings({ token: "", stopped: false }));
chrome.tabs.onUpdated.addListener(watchStatus(renderStatus));
