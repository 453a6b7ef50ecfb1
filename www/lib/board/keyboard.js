// Carries out the keys, waiting for the second half of a two-digit number where there may be one.

import { TOOLS } from "../game/player.js";
import { commandOf, skipsShift } from "./keys.js";
import { readHouses } from "./speech.js";

/** @import { Tool } from "../game/player.js" */
/** @import { Command } from "./keys.js" */
/** @import { Session } from "./session.js" */
/** @import { View } from "./view.js" */

const SECOND_DIGIT_MS = 1200;

export class Keyboard {
  #session;
  #view;
  /** @type {Tool | undefined} */
  #tool;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Whether this player types digits without the Shift that the layout needs for them. */
  #shiftIsFree = false;

  /**
   * @param {Session} session
   * @param {View} view
   */
  constructor(session, view) {
    this.#session = session;
    this.#view = view;
    view.grid.element.addEventListener("keydown", (event) => this.press(event));
    view.element.addEventListener("pointerdown", () => this.enterTyped(), { capture: true });
    view.grid.element.addEventListener("focusout", () => this.enterTyped());
  }

  /**
   * Says whether the key was of use; if not, it is left to the page.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { player, settings } = this.#session;
    this.#shiftIsFree ||= skipsShift(event);
    const command = commandOf(event, player.symbols, this.#shiftIsFree);
    const isUsed = command !== undefined && !settings.paused && this.#run(command);
    if (isUsed) event.preventDefault();
    return isUsed;
  }

  /** Enters a half-typed number as it stands. */
  enterTyped() {
    const session = this.#session;
    const { typed } = session;
    clearTimeout(this.#timer);
    session.typed = "";
    if (typed) session.play((player) => player.enter(Number(typed), this.#tool));
  }

  /** @param {Command} command */
  #run(command) {
    const [session, view] = [this.#session, this.#view];
    const { player, typed } = session;
    const { selection } = player;
    if (command.act === "type") return this.#type(command.text, command.tool);
    if (command.act === "erase" || command.act === "escape") session.typed = "";
    this.enterTyped();
    session.refresh();
    if (typed && ["erase", "escape", "space", "toggle"].includes(command.act)) return true;

    switch (command.act) {
      case "move": {
        const reach = command.reach ?? (session.settings.multiple ? "visit" : "replace");
        if (reach === "add") session.select(selection.cursor, "add");
        session.select(selection.offset(command.down, command.across), reach);
        return true;
      }
      case "hear":
        if (view.scene) view.announce(readHouses(view.scene, command.kinds));
        return true;
      case "zoom":
        if (view.viewport.zoomable) view.zoomBy(command.direction);
        return view.viewport.zoomable;
      case "all":
        selection.cells = [...player.game.layout.cells];
        view.announce(player.language.t("selected-all"));
        return true;
      case "escape": {
        const many = selection.cells.length > (session.settings.multiple ? 0 : 1);
        if (many) selection.set(session.settings.multiple ? [] : [selection.cursor]);
        return many;
      }
      case "toggle":
        return this.#toggle();
      default:
        return command.act === "space" && session.settings.multiple ? this.#toggle() : this.#edit(command);
    }
  }

  #toggle() {
    const { selection, language } = this.#session.player;
    const reach = selection.toggling(selection.cursor);
    this.#session.select(selection.cursor, reach);
    this.#view.announce(language.t(reach === "add" ? "selected" : "deselected", { count: selection.cells.length }));
    return true;
  }

  /** @param {Command} command */
  #edit(command) {
    const session = this.#session;
    const { player } = session;
    if (!session.editable) return false;
    if (command.act === "insert" && !player.editing) return false;
    if (command.act === "insert" || (command.act === "delete" && player.editing))
      session.play(() => player.shift(command.act === "insert" ? 1 : -1));
    else if (command.act === "erase" || command.act === "delete") session.play(() => player.erase());
    else if (command.act === "undo" || command.act === "redo") session.travel(command.act);
    else if (player.editing)
      session.play(() => (command.act === "space" ? player.enter(0) : { moved: false, said: "" }));
    else {
      player.tool = command.act === "tool" ? command.tool : TOOLS[(TOOLS.indexOf(player.tool) + 1) % TOOLS.length];
      this.#view.announce(player.language.t(`key-${player.tool}`));
    }
    return true;
  }

  /**
   * @param {string} text
   * @param {Tool | undefined} tool
   */
  #type(text, tool) {
    const session = this.#session;
    const { symbols, selection } = session.player;
    if (!session.editable) return false;
    if (!selection.cells.length) selection.set([selection.cursor]);
    if (session.typed && symbols.includes(session.typed + text)) {
      session.typed += text;
      this.enterTyped();
      return true;
    }
    this.enterTyped();
    if (symbols.some((symbol) => symbol !== text && symbol.startsWith(text))) {
      [session.typed, this.#tool] = [text, tool];
      this.#timer = setTimeout(() => this.enterTyped(), SECOND_DIGIT_MS);
      session.refresh();
    } else if (symbols.includes(text) || text === "0") {
      session.play((player) => player.enter(Math.max(0, symbols.indexOf(text)), tool));
    } else if (Number(text) < symbols.length && !symbols.some((symbol) => /\d/.test(symbol))) {
      // Shapes have no keys of their own, so a numeral stands for the one in that place.
      session.play((player) => player.enter(Number(text), tool));
    }
    return true;
  }
}
