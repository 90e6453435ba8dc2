export const LOG_SCRIPT = "<script>window.log = []</script>";

export const parseTabId = (reply: string) => /^tab-\d+/.exec(reply)![0];

export const getLinesWithoutUids = (snapshot: string) =>
  snapshot
    .split("\n")
    .slice(1)
    .map((line) => line.trim().replace(/^[a-z]+\d+ /, ""));

export const createShadowRootScript = (selector: string, html: string) =>
  `<script>document.querySelector("${selector}").attachShadow({ mode: "open" }).innerHTML = \`${html}\`</script>`;
