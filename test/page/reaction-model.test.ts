import assert from "node:assert/strict";
import { it } from "node:test";
import type { ActivityReport } from "../../src/injected/settle/activity-report.ts";
import { ReactionModel } from "../../src/page/settle/reaction-model.ts";

const INPUT_TIME = 10_000;
const TIMER_EFFECT = { hasDeferredMutation: true, timerEffectCount: 1 };

function createReport(fields: Partial<ActivityReport>): ActivityReport {
  return {
    timerCount: 0,
    unattributedTimerCount: 0,
    hasScheduledWork: false,
    hasTextInput: false,
    hasDeferredMutation: false,
    timerEffectCount: 0,
    isAnimating: false,
    hasLoadingIndicator: false,
    areTimersThrottled: false,
    ...fields,
  };
}

/** Returns the time from the input until the page counts as settled. `reactions` are keyed by their delay in ms. */
function getSettleDelay(input: Partial<ActivityReport>, reactions: Record<number, Partial<ActivityReport>> = {}) {
  const model = new ReactionModel();
  model.addReport(createReport(input), "input", INPUT_TIME);
  for (const [delayMs, reaction] of Object.entries(reactions))
    model.addReport(createReport(reaction), "reaction", INPUT_TIME + Number(delayMs));
  return Math.max(0, model.getSettleTime() - INPUT_TIME);
}

it("an input that schedules nothing is settled at once, whatever the background does", () => {
  assert.equal(getSettleDelay({ hasTextInput: true, unattributedTimerCount: 3, ...TIMER_EFFECT }), 0);
});

it("a timer with no effect is awaited for the window of its cause", () => {
  assert.equal(getSettleDelay({ timerCount: 1 }), 550);
  assert.equal(getSettleDelay({ timerCount: 1, hasTextInput: true }), 1050);
  assert.equal(getSettleDelay({ timerCount: 1, areTimersThrottled: true }), 1150);
});

it("the wait ends early only when every timer has had an effect", () => {
  assert.equal(getSettleDelay({ timerCount: 1, hasTextInput: true }, { 200: TIMER_EFFECT }), 250);
  assert.equal(getSettleDelay({ timerCount: 2, hasTextInput: true }, { 200: TIMER_EFFECT }), 1050);
});

it("a render right after text input does not account for its debounce timer", () => {
  assert.equal(getSettleDelay({ timerCount: 1, hasTextInput: true }, { 20: TIMER_EFFECT }), 1050);
});
