import assert from "node:assert/strict";

interface ModelNode {
  text: string;
  parent?: ModelNode;
  children: ModelNode[];
}

const getUid = (text: string) => /^[a-z]+\d+(?= )/.exec(text)?.[0];
/** Context and removed lines have no states, and their names may be truncated. */
const getPrefix = (text: string) => text.replace(/ … with \d+ lines?$/, "").replace(/…"$/, "");
const flattenNodes = (node: ModelNode): ModelNode[] =>
  node.children.flatMap((child) => [child, ...flattenNodes(child)]);
const detachNode = (node: ModelNode) => node.parent?.children.splice(node.parent.children.indexOf(node), 1);

/** A reader's copy of a snapshot, which it updates from printed changed lines as docs/pages.md describes. */
export class SnapshotModel {
  private readonly root: ModelNode = { text: "", children: [] };

  constructor(lines: string[]) {
    const parents = [this.root];
    for (const line of lines) {
      const depth = line.search(/\S/) / 2;
      const node = { text: line.trimStart(), parent: parents[depth]!, children: [] };
      node.parent.children.push(node);
      parents[depth + 1] = node;
    }
  }

  applyChanges(lines: string[], message: string) {
    const previousNodes = flattenNodes(this.root);
    const findNode = (text: string) => {
      const uid = getUid(text);
      const node = previousNodes.find((each) =>
        uid ? getUid(each.text) === uid : each.text.startsWith(getPrefix(text)),
      );
      assert.ok(node, `The previous snapshot has no line ${text}. ${message}`);
      return node;
    };
    const removedNodes: ModelNode[] = [];
    const lastNodeByDepth: ModelNode[] = [];
    for (const line of lines) {
      const removedUids = /^… also removed: (.*)/.exec(line)?.[1]?.split(" ");
      const [, indentation = "", marker, text = ""] = /^( *)(?:([-+~]) )?(.*)$/.exec(line) ?? [];
      if (removedUids || marker === "-") {
        removedNodes.push(...(removedUids?.map((uid) => `${uid} `) ?? [text]).map(findNode));
        continue;
      }
      const depth = indentation.length / 2;
      const node = marker === "+" ? { text, children: [] } : findNode(text);
      if (marker === "~") node.text = text.replace(/ moved$/, "");
      if (marker === "+" || text.endsWith(" moved")) {
        detachNode(node);
        const sibling = lastNodeByDepth[depth];
        node.parent = sibling?.parent ?? lastNodeByDepth[depth - 1] ?? this.root;
        node.parent.children.splice(sibling ? node.parent.children.indexOf(sibling) + 1 : 0, 0, node);
      }
      lastNodeByDepth.splice(depth, Infinity, node);
    }
    removedNodes.forEach(detachNode);
  }

  getLines(node = this.root, indentation = ""): string[] {
    return node.children.flatMap((child) => [indentation + child.text, ...this.getLines(child, `${indentation}  `)]);
  }
}
