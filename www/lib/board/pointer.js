// Mouse, pen and touch: selecting by tap and drag, and zooming by pinch and wheel.

/** @import { Reach } from "../game/selection.js" */
/** @import { Session } from "./session.js" */
/** @import { View } from "./view.js" */

const HOLD_MS = 400;
/** A finger cannot aim at a cell of fewer pixels, so a tap there zooms in as well. */
const TAPPABLE_CELL = 20;

/**
 * A press selects, and a drag adds to that. Ctrl, Shift or a long press keep what was selected before. Where a finger
 * may mean to scroll, it selects only when it lifts, or once it has been held.
 * @param {Session} session
 * @param {View} view
 */
export function listenForSelecting(session, view) {
  const { viewport, grid } = view;
  const { sheet } = viewport;
  /** @type {{id: number, first: number, reach: Reach, selecting: boolean, timer?: ReturnType<typeof setTimeout>} | undefined} */
  let drag;

  /**
   * The cell under a pointer, unless within `margin` of its edge.
   * @param {PointerEvent} event
   */
  const cellAt = (event, margin = 0) => {
    const { row, column } = viewport.locate(event);
    const isInside = (/** @type {number} */ line) =>
      line >= 0 && line < viewport.size && Math.abs((line % 1) - 0.5) <= 0.5 - margin;
    return isInside(row) && isInside(column) ? Math.floor(row) * viewport.size + Math.floor(column) : -1;
  };
  const choose = (/** @type {number} */ cell, /** @type {Reach} */ reach) => {
    session.select(cell, reach);
    session.flush();
    view.focus();
  };
  const reachFor = (/** @type {MouseEvent} */ event, /** @type {number} */ cell) =>
    session.settings.multiple || event.ctrlKey || event.metaKey || event.shiftKey
      ? session.player.selection.toggling(cell)
      : "replace";
  const end = () => {
    clearTimeout(drag?.timer);
    drag = undefined;
  };

  sheet.addEventListener("pointerdown", (event) => {
    end();
    const first = cellAt(event);
    if (!event.isPrimary || event.button !== 0 || first < 0 || session.settings.paused) return;
    const { selection } = session.player;
    const before = selection.cells;
    const touch = event.pointerType === "touch";
    const selecting = !touch || ["pinch-zoom", "none"].includes(getComputedStyle(sheet).touchAction);
    const started = { id: event.pointerId, first, reach: reachFor(event, first), selecting };
    drag = started;
    sheet.setPointerCapture(event.pointerId);
    if (selecting) choose(first, started.reach);
    if (!touch) return;
    drag.timer = setTimeout(() => {
      selection.set(before);
      Object.assign(started, { reach: before.length > 1 ? selection.toggling(first) : "add", selecting: true });
      choose(first, started.reach);
    }, HOLD_MS);
  });
  sheet.addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId || !drag.selecting) return;
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) {
      // The margin lets a drag run diagonally, and a tap wobble.
      const cell = cellAt(point, 0.12);
      if (cell < 0 || cell === session.player.selection.cursor) continue;
      clearTimeout(drag.timer);
      session.select(cell, drag.reach === "remove" ? "remove" : "add");
    }
  });
  sheet.addEventListener("pointerup", (event) => {
    if (drag?.id === event.pointerId && !drag.selecting) {
      choose(drag.first, drag.reach);
      if (viewport.cell < TAPPABLE_CELL) {
        viewport.zoom(TAPPABLE_CELL * 2, event);
        viewport.reveal(session.scene.layout, [drag.first]);
      } else session.enterPicked();
    } else if (drag?.id === event.pointerId) session.enterPicked();
    end();
  });
  sheet.addEventListener("pointercancel", end);
  sheet.addEventListener("touchmove", (event) => drag?.selecting && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  sheet.addEventListener("contextmenu", (event) => drag && event.preventDefault());
  // The focus follows the cursor, not the other way round.
  sheet.addEventListener("mousedown", (event) => event.button === 0 && event.preventDefault());

  // The Tab key and screen readers arrive without a pointer.
  grid.element.addEventListener("focusin", ({ target, relatedTarget }) => {
    const cell = grid.indexOf(target);
    const { selection } = session.player;
    const isFirstVisit = !selection.cells.length && grid.indexOf(relatedTarget) < 0 && session.editable;
    if (cell < 0 || (cell === selection.cursor && !isFirstVisit)) return;
    session.select(cell, session.settings.multiple ? "visit" : "replace");
  });
  grid.element.addEventListener("click", (event) => {
    const cell = grid.indexOf(event.target);
    if (event.detail !== 0 || cell < 0) return;
    choose(cell, reachFor(event, cell));
    session.enterPicked();
  });
}

/**
 * Two fingers, or the wheel with Ctrl (as a touchpad's pinch arrives), zoom a large grid.
 * @param {View} view
 */
export function listenForZooming({ viewport }) {
  const { scroller } = viewport;
  /** @type {{pixelsPerSpan: number, at: {row: number, column: number}} | undefined} */
  let pinch;

  /** @param {TouchEvent} event */
  const onTouch = (event) => {
    const [a, b] = event.touches;
    if (event.type !== "touchmove") pinch = undefined;
    if (!b || !viewport.zoomable) return;
    if (event.cancelable) event.preventDefault();
    const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    pinch ??= { pixelsPerSpan: viewport.cell / span, at: viewport.locate(middle) };
    viewport.zoom(pinch.pixelsPerSpan * span, middle, pinch.at);
  };
  scroller.addEventListener("touchstart", onTouch, { passive: false });
  scroller.addEventListener("touchmove", onTouch, { passive: false });

  // Cells snap to whole pixels, so small turns of the wheel are added up here.
  let pixels = 0;
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (!viewport.zoomable || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (Math.abs(pixels - viewport.cell) > 1) pixels = viewport.cell;
    pixels *= Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100);
    viewport.zoom(pixels, event);
  };
  scroller.addEventListener("wheel", onWheel, { passive: false });
}
