import { openLearn, openTechniques } from "../commands.js";
import { explain } from "../engine.js";
import { language } from "../language.js";
import { logicOptions, settingsEvents } from "../settings.js";
import { actions, board, latestRequest, panel, refill, showError } from "../stage.js";
import { stepView } from "../step-view.js";
import { button, iconButton } from "../ui/button.js";
import { cardTitle } from "../ui/card.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { chooseAlternative } from "./alternatives.js";
import { showForumText, showMore } from "./forum.js";
import { t } from "./messages.js";
import { ending, hardestOf, isHard } from "./path.js";
import { proofButtons } from "./proofs.js";
import { StepList } from "./step-list.js";
import { Transport } from "./transport.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */
/** @import { Path } from "./path.js" */

/** @typedef {{label: string, puzzle: Puzzle}} Start */

/** How often the list takes in the steps found since. */
const STREAM_MS = 200;

/** After this long, the shortest path found so far is shown. */
const SHORTEST_MS = 20_000;

/**
 * @param {Puzzle} puzzle
 * @param {Step[]} steps
 */
function positionAfter(puzzle, steps) {
  board.path = { puzzle, steps };
  board.step = steps.length;
  return board.position;
}

/** A puzzle's path: the step on show in words, the list of them all, and the controls that move along it. */
export class Walkthrough {
  /** @type {Path} */
  #path;
  /** The step on show; `Infinity` keeps to the end while the path grows. */
  #index = Infinity;
  /** Whether the path has the fewest hard steps, in place of the easiest step each time. */
  #shortest = false;
  /** @type {ReturnType<typeof stepView> | undefined} */
  #view;
  #card = h("div", { class: "card step-card", role: "group", tabindex: 0, "aria-label": t("this-step") });
  #work = h("div");
  #list;
  #transport;
  #newRequest;
  #signal;
  #starts;

  /**
   * @param {Start[]} starts where the path starts, and then where else it could
   * @param {AbortSignal} signal
   * @param {number[]} [solution] if it has just one
   */
  constructor(starts, signal, solution) {
    this.#starts = starts;
    const version = starts[0].puzzle.constraints?.length ? 2 : 1;
    this.#path = { version, puzzle: starts[0].puzzle, steps: [], solution, solved: false, stop: "working" };
    this.#signal = signal;
    this.#newRequest = latestRequest(signal);
    this.#list = new StepList((index) => this.#transport.jump(index), signal);
    this.#transport = new Transport(
      {
        steps: () => this.#path.steps,
        index: () => Math.min(this.#index, this.#path.steps.length),
        show: (index) => this.#show(index),
        showFrame: (frame) => this.#view?.showFrame(frame),
      },
      signal,
    );
    let options = JSON.stringify(logicOptions());
    const onSettings = () => {
      if (options !== JSON.stringify(logicOptions())) this.#extend([], Infinity);
      options = JSON.stringify(logicOptions());
    };
    settingsEvents.addEventListener("change", onSettings, { signal });
    this.#extend([], Infinity);
  }

  #mount() {
    refill(panel, this.#card, this.#work, this.#list.element);
    refill(actions, this.#transport.element, iconButton("settings", t("choose-techniques"), openTechniques));
  }

  /** @param {Partial<Path>} news */
  #update(news) {
    this.#path = { ...this.#path, ...news };
    board.path = this.#path;
    board.step = Math.min(this.#index, this.#path.steps.length);
    this.#list.update({ ...this.#path, ending: ending(this.#path).title, foldsBasics: this.#shortest });
  }

  /**
   * Finds the rest of the path.
   * @param {Step[]} taken its first steps
   * @param {number} index the step to show
   */
  async #extend(taken, index) {
    const request = this.#newRequest();
    const found = [...taken];
    this.#mount();
    const start = taken.length ? positionAfter(this.#path.puzzle, taken) : this.#path.puzzle;
    this.#update({ steps: taken, solved: false, stop: "working", hardest: undefined });
    this.#show(index, true);

    const streaming = setInterval(() => {
      if (request.aborted || found.length === this.#path.steps.length) return;
      this.#update({ steps: [...found] });
      if (!this.#view) this.#show(this.#index, true);
    }, STREAM_MS);
    try {
      const rest = await withProgress(
        this.#work,
        this.#shortest ? t("finding-shortest") : t("finding-steps"),
        ({ signal, report }) => {
          const onStep = (/** @type {Step} */ step) => report(t("found-steps", { count: found.push(step) }));
          return explain(start, {
            ...logicOptions(),
            shortest: this.#shortest,
            signal,
            onStep,
            timeout: this.#shortest ? SHORTEST_MS : undefined,
          });
        },
        request,
      );
      if (request.aborted) return;
      const steps = rest ? [...taken, ...rest.steps] : found;
      const hardest = rest && !taken.length ? rest.hardest : hardestOf(steps);
      this.#update({ steps, hardest, solved: rest?.solved ?? false, stop: rest ? rest.stop : "cancelled" });
      this.#list.openIfOneRun();
      this.#show(this.#index);
    } catch (error) {
      showError(error);
    } finally {
      clearInterval(streaming);
    }
  }

  /**
   * @param {number} index
   * @param {boolean} [silent]
   */
  #show(index, silent) {
    const { steps } = this.#path;
    const step = steps[index];
    // A step that is still to be found is waited for.
    this.#index = step || this.#path.stop === "working" ? index : Infinity;
    board.flags = {};
    board.preview = undefined;
    board.step = Math.min(index, steps.length);
    this.#list.select(index);
    this.#transport.refresh();
    this.#view = undefined;
    const words = step ? this.#describeStep(step, index) : this.#describeEnd();
    if (!silent) announce(words);
  }

  /**
   * @param {Step} step
   * @param {number} index
   */
  #describeStep(step, index) {
    const { steps, hardest } = this.#path;
    const place = { number: index + 1, count: steps.length };
    const badge = index === hardest && h("span", { class: "badge" }, t("hardest"));
    const more = iconButton("more", t("step-more"), () => showMore(this.#path, index));
    const title = cardTitle(
      step.name,
      badge,
      h("div", { class: "cluster" }, h("small", null, t("step-of", place)), more),
    );
    const choices = [
      button(t("alternatives"), () => this.#offerAlternatives(index)),
      button(t("step-learn"), () => openLearn(step.technique)),
    ];
    this.#view = stepView(step, ...choices);
    refill(this.#card, title, this.#view.words, this.#view.buttons);
    return language.heading(t("step-number", place)) + language.heading(step.name) + step.text;
  }

  #describeEnd() {
    const { puzzle, steps, hardest, stop } = this.#path;
    const { title, words } = ending(this.#path);
    const jump = (/** @type {number} */ index) => () => this.#transport.jump(index);
    /** @param {Start} start */
    const restart = (start) =>
      button(start.label, () => {
        this.#path = { ...this.#path, puzzle: start.puzzle };
        this.#extend([], 0);
      });
    const reconsider = () => {
      this.#shortest = !this.#shortest;
      this.#extend([], Infinity);
    };
    const choices = stop !== "working" && [
      ...this.#starts.filter((start) => start.puzzle !== puzzle).map(restart),
      hardest !== undefined && button(t("hardest"), jump(hardest)),
      steps.some(isHard) && button(this.#shortest ? t("easiest-steps") : t("fewest-hard-steps"), reconsider),
      steps.length > 0 && button(t("forum-copy"), () => showForumText(this.#path)),
      ...(steps.length ? proofButtons(this.#path, this.#work, this.#signal) : []),
    ];
    refill(this.#card, cardTitle(title), h("p", null, words), h("div", { class: "cluster" }, choices));
    return language.heading(title) + words;
  }

  /** @param {number} index */
  async #offerAlternatives(index) {
    const before = this.#path.steps.slice(0, index);
    this.#transport.stop();
    fill(actions);
    const choice = await chooseAlternative(board.position, this.#signal);
    if (this.#signal.aborted) return;
    if (choice) return this.#extend([...before, choice], index);
    this.#mount();
    this.#show(index);
  }
}
