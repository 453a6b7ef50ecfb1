// Loads what the attributes of a board call for: a game, its constraints, a solution to mark mistakes by, a path to show.

import { Game } from "../game/game.js";
import { plainPuzzle } from "../game/puzzle.js";
import { Walk } from "../game/walk.js";
import { describe as describePuzzle, parse } from "../index.js";
import { watch } from "../storage.js";
import { explanation, LatestRequest, makePuzzle, uniqueSolution } from "./requests.js";
import { BoardStorage } from "./storage.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {"making" | "reading" | "explaining"} Busy */

export class Loader {
  /** @type {Promise<void>} */
  ready = Promise.resolve();
  /**
   * What is under way.
   * @type {Busy | undefined}
   */
  busy;
  #session;
  #fail;
  /**
   * Text or an object that was asked for; without one, the attributes may ask for a generated puzzle.
   * @type {string | Puzzle | undefined}
   */
  #source;
  /** Whether the last request has yet to give a game or an error. */
  #isPending = false;
  /** Until then the grid is a mere placeholder. */
  #started = false;
  #loading = new LatestRequest();
  #solving = new LatestRequest();
  #explaining = new LatestRequest();
  #describing = new LatestRequest();
  #watching = new LatestRequest();
  /** @type {BoardStorage | undefined} */
  #storage;
  /** The language in which the engine was last asked for words. */
  #lang = "en";
  /**
   * The path that the board found for itself, unlike one that its host gave it.
   * @type {Walk | undefined}
   */
  #ownWalk;

  /**
   * @param {Session} session
   * @param {(error: unknown) => void} fail
   */
  constructor(session, fail) {
    this.#session = session;
    this.#fail = fail;
  }

  /**
   * Starts a new game from `source`, or else from the last source.
   * @param {string | Puzzle | null} [source] `null` for none
   * @param {boolean} [afresh] whether to pass over a saved game
   */
  request(source, afresh = false) {
    if (source !== undefined) this.#source = source ?? undefined;
    else if (this.#source !== undefined && !this.#session.settings.storageKey) return;
    this.#isPending = true;
    this.#loading.keep({}, (signal) => {
      this.ready = this.#load(signal, afresh);
    });
  }

  /**
   * Starts a game that is at hand, in place of any that is awaited.
   * @param {Game} game
   */
  restore(game) {
    this.#loading.keep(undefined);
    this.#source = game.start;
    this.#openStorage();
    this.#start(game);
  }

  /** Called whenever the board changes. */
  sync() {
    const session = this.#session;
    this.#followLanguage();
    const { player, settings, walk } = session;
    const lang = this.#lang;
    const canAskForWords = settings.isConnected && !session.language.isLoading;
    const playing = settings.isConnected && !this.#isPending && (this.#started || player.game.values.some(Boolean));
    const judged = playing && settings.errors === "mistakes" && settings.mode !== "edit";
    this.#solving.keep(judged ? player : undefined, async (signal) => {
      const solution = await uniqueSolution(player.game.puzzle, signal).catch(() => undefined);
      if (signal.aborted) return;
      player.solution = solution;
      session.refresh();
    });
    if (!judged) player.solution = undefined;

    // A game that was restored, or a path that was set, is on show before its constraints are known.
    const { layout, puzzle } = session.shownWalk ?? player.game;
    this.#describing.keep(canAskForWords && layout.lacksDescriptionIn(lang) ? layout : undefined, async (signal) => {
      await describePuzzle(puzzle, { signal, lang }).then(
        (described) => layout.describe(described, lang),
        (error) => signal.aborted || this.#fail(error),
      );
      session.refresh();
    });

    const storage = settings.isConnected ? this.#currentStorage() : undefined;
    this.#watching.keep(storage, (signal) => {
      watch((key) => [null, storage?.key].includes(key) && this.#catchUp(), signal);
    });

    const unexplained = playing && canAskForWords && settings.mode === "steps" && !settings.bare && !walk;
    if (!unexplained && !this.#isPending) this.busy = undefined;
    this.#explaining.keep(unexplained ? player : undefined, async (signal) => {
      await this.#attempt("explaining", signal, async () => {
        const path = await explanation({ ...player.game.puzzle, symbols: session.position.symbols }, { signal, lang });
        if (signal.aborted) return;
        this.#ownWalk = new Walk(path, player.game.layout);
        Object.assign(session, { walk: this.#ownWalk, step: Math.min(session.step, path.steps.length), frame: 0 });
      });
    });
  }

  /** Takes up again what `stop` cut short. */
  resume() {
    if (this.#isPending) this.request(this.#source ?? null);
  }

  stop() {
    for (const request of [this.#loading, this.#solving, this.#explaining, this.#describing, this.#watching])
      request.keep(undefined);
  }

  save() {
    this.#catchUp();
    const storage = this.#currentStorage();
    if (!storage || this.#isPending || storage.save(this.#session.player.game)) return;
    this.#fail(new Error(this.#session.language.current.t("error-not-saved")));
  }

  /** Drops the words that the engine gave, or is giving, in another language. */
  #followLanguage() {
    const session = this.#session;
    const { tag } = session.language.current;
    if (tag === this.#lang) return;
    this.#lang = tag;
    this.#describing.keep(undefined);
    this.#explaining.keep(undefined);
    if (session.walk === this.#ownWalk) session.walk = undefined;
  }

  /**
   * The options of a call that gives words, once their language is known.
   * @param {AbortSignal} signal
   */
  async #optionsWith(signal) {
    const { language } = this.#session;
    language.update();
    await language.ready;
    return { signal, lang: language.current.tag };
  }

  /** Takes up what another tab or board has done to this game. */
  #catchUp() {
    const session = this.#session;
    const { game, selection } = session.player;
    const newer = this.#isPending ? undefined : this.#currentStorage()?.pull(game);
    if (!newer) return;
    this.#start(newer);
    session.player.selection.set(selection.cells);
  }

  /** Starts from what is stored now, so that only later writes count as another's moves. */
  #openStorage() {
    this.#storage = undefined;
    return this.#currentStorage();
  }

  #currentStorage() {
    const { storageKey, level, size, seed, variant } = this.#session.settings;
    if (!storageKey) return undefined;
    const source = JSON.stringify(this.#source ?? [level, size, seed, variant]);
    if (this.#storage?.key !== storageKey || this.#storage.source !== source) {
      this.#storage = new BoardStorage(storageKey, source);
    }
    return this.#storage;
  }

  /**
   * @param {AbortSignal} signal
   * @param {boolean} afresh
   */
  async #load(signal, afresh) {
    const { settings } = this.#session;
    const source = this.#source;
    // Attributes arrive one by one, so generating waits for the rest of them.
    if (source === undefined) await Promise.resolve();
    if (signal.aborted) return;
    if (source === undefined && settings.level === null) {
      this.#isPending = false;
      return;
    }
    await this.#attempt(source === undefined ? "making" : "reading", signal, async () => {
      const saved = () => {
        const game = afresh ? undefined : this.#openStorage()?.load();
        return source === undefined && settings.seed === null && game?.complete ? undefined : game;
      };
      const earlier = saved();
      if (earlier) return this.#start(earlier);
      // An object or a plain line needs no engine, and so shows at once.
      let puzzle = typeof source === "string" ? plainPuzzle(source) : source;
      if (!puzzle) {
        const options = await this.#optionsWith(signal);
        puzzle = await (source === undefined ? makePuzzle(settings, options) : parse(source, options));
      }
      const game = new Game(puzzle);
      if (game.layout.awaitsDescription) {
        const options = await this.#optionsWith(signal);
        game.layout.describe(await describePuzzle(game.start, options), options.lang);
      }
      // Whether the marks were complete was said of the last game.
      game.marking = settings.candidates === "auto" ? "auto" : "notes";
      if (signal.aborted) return;
      // Another board with this key may have had its puzzle first.
      this.#start(saved() ?? game);
      this.#openStorage();
      if (source === undefined) this.save();
    });
    if (!signal.aborted) this.#isPending = false;
  }

  /** @param {Game} game */
  #start(game) {
    const { settings } = this.#session;
    const { marking } = game;
    if (settings.candidates !== marking) settings.candidates = marking;
    this.#isPending = false;
    this.#started = true;
    this.busy = undefined;
    this.#session.start(game);
  }

  /**
   * @param {Busy} busy
   * @param {AbortSignal} signal
   * @param {() => Promise<void>} work
   */
  async #attempt(busy, signal, work) {
    this.busy = busy;
    this.#session.refresh();
    const failure = await work().then(
      () => undefined,
      (error) => ({ error }),
    );
    if (signal.aborted) return;
    this.busy = undefined;
    this.#session.refresh();
    if (failure) this.#fail(failure.error);
  }
}
