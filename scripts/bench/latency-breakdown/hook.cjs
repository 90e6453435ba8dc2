// Preloaded into the MCP server and the hub. Records the time of every read from and write to a socket or pipe.
const { appendFileSync } = require("node:fs");
const { Socket } = require("node:net");

const role = process.argv.includes("mcp") ? "server" : "hub";
const marks = [];
const recordMark = (kind) => marks.push([role, kind, Number(process.hrtime.bigint()) / 1e6]);

// oxlint-disable-next-line typescript/unbound-method
const { emit, write } = Socket.prototype;
Socket.prototype.emit = function (event, ...rest) {
  if (event === "data") recordMark("read");
  return emit.call(this, event, ...rest);
};
Socket.prototype.write = function (...args) {
  recordMark("write");
  return write.apply(this, args);
};
process.on("exit", () => appendFileSync(process.env.TIMELINE_FILE, `${JSON.stringify(marks)}\n`));
