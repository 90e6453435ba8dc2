// Functions that tools pass to `TabDriver.evaluate`, which runs them in the page's main world.

interface StorageItem {
  name: string;
  value: string;
}

export function getUserAgent(): string {
  return navigator.userAgent;
}

export function hasWebMcp(): boolean {
  return "modelContext" in document;
}

export async function readBlobSlice(
  url: string,
  start: number,
  end: number,
): Promise<{ type: string; size: number; base64: string }> {
  const blob = await (await fetch(url)).blob();
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob.slice(start, end));
  });
  return { type: blob.type, size: blob.size, base64: (reader.result as string).split(",")[1] ?? "" };
}

/** Writes `items` and returns all items. Checks `origin`, because the page may have navigated. */
export function syncLocalStorage(origin: string, items: StorageItem[]): StorageItem[] {
  if (location.origin !== origin) throw `The tab left ${origin} meanwhile. Try again.`;
  for (const { name, value } of items) localStorage.setItem(name, value);
  const allItems: StorageItem[] = [];
  for (let index = 0; index < localStorage.length; index++) {
    const name = localStorage.key(index)!;
    allItems[index] = { name, value: localStorage.getItem(name)! };
  }
  return allItems;
}
