import { printNote } from "./terminal.ts";

const BAR_WIDTH = 24;
const REDRAW_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;

/** Shows a progress bar on a TTY, and otherwise prints a line periodically. */
export class ProgressReporter {
  private readonly total: number;
  private readonly startedAt = Date.now();
  private counts = { ended: 0, failed: 0, ran: 0 };
  private shownAt = Date.now();

  constructor(total: number) {
    this.total = total;
  }

  recordResult(isFailure: boolean, hasRun: boolean): void {
    const { ended, failed, ran } = this.counts;
    this.counts = { ended: ended + 1, failed: failed + Number(isFailure), ran: ran + Number(hasRun) };
    if (Date.now() - this.shownAt < (process.stderr.isTTY ? REDRAW_INTERVAL_MS : LOG_INTERVAL_MS)) return;
    this.shownAt = Date.now();
    if (process.stderr.isTTY) this.drawBar();
    else printNote(this.formatStatus());
  }

  /** Prints above the bar. */
  printMessage(text: string): void {
    this.clear();
    printNote(text);
    if (process.stderr.isTTY) this.drawBar();
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }

  private drawBar(): void {
    const bar = "█".repeat(Math.floor((BAR_WIDTH * this.counts.ended) / this.total)).padEnd(BAR_WIDTH, "░");
    process.stderr.write(`\r\x1b[K${`${bar} ${this.formatStatus()}`.slice(0, (process.stderr.columns || 80) - 1)}`);
  }

  private formatStatus(): string {
    const { ended, failed, ran } = this.counts;
    const seconds = Math.ceil(((Date.now() - this.startedAt) / 1000 / ran) * (this.total - ended));
    const remainingText =
      ran === 0 ? "" : `, about ${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
    return `${ended}/${this.total}${failed > 0 ? `, ${failed} failed` : ""}${remainingText}`;
  }
}
