const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** Stroked paths on a 24 by 24 grid. */
const PATHS = {
  back: "m15 5-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  cage: "M4 8V4h4m3 0h2m3 0h4v4m0 3v2m0 3v4h-4m-3 0h-2m-3 0H4v-4m0-3v-2",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zm9 2.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  check: "m5 13 4.5 4.5L19 7",
  close: "m6 6 12 12M18 6 6 18",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  first: "m18 5-7 7 7 7M6 5v14",
  folder: "M3 5h6l2 3h10v11H3z",
  forward: "m9 5 7 7-7 7",
  grid: "M4 4h16v16H4zm0 8h16m-8-8v16",
  help: `${CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 1-1 1.7m0 3.3v.2`,
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4.5 3-8.5A6 6 0 0 0 6 9c0 4 3 5 3 8.5",
  history: `${CIRCLE}m0 4v5l3 2`,
  last: "m6 5 7 7-7 7M18 5v14",
  link: "m9 15 6-6m-4-2 2-2a4.2 4.2 0 0 1 6 6l-2 2m-4 4-2 2a4.2 4.2 0 0 1-6-6l2-2",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11.5v1m7-1v1m7-1v1",
  pause: "M8.5 5v14m7-14v14",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",

  steps: "M10 6h10M10 12h10M10 18h10M3 6l1.5 1.5L7 4.5M3 12l1.5 1.5L7 10.5M4.5 17.5v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  up: "m6 15 6-6 6 6",
  warning: "M12 4 2.5 20h19zm0 6v4m0 3v.2",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * A decorative icon in the colour and size of the text around it.
 * @param {IconName} name
 */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
