const board = /** @type {HTMLElementTagNameMap["sudoqed-board"]} */ (document.querySelector("#small"));
const say = (text = "") => document.querySelector("#score")?.replaceChildren(text);

document.querySelector("#give-up")?.addEventListener("click", () => board.solve());
board.addEventListener("change", () => say(`${board.values.filter((digit) => !digit).length} to go`));
board.addEventListener("solved", ({ detail }) => say(`Solved by the ${detail.by}`));
