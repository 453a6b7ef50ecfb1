// Makes each example live from its code, and lists that same code beside it, so that the two cannot differ.

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} code */
function listing(code) {
  const text = element("code", "", code.trim());
  const copy = element("button", "", "Copy");
  copy.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(text);
    // Without a clipboard the code stays selected, to be copied by hand.
    const copied = await navigator.clipboard?.writeText(code.trim()).then(
      () => true,
      () => false,
    );
    copy.textContent = copied ? "Copied" : "Selected";
  });
  return element("div", "listing", element("pre", "", text), copy);
}

const script = new URL("sudoqed-board.js", location.href);
document.getElementById("install")?.append(listing(`<script defer src="${script}"></script>`));

for (const section of document.querySelectorAll("section")) {
  const markup = section.querySelector('[type="text/html"]')?.textContent ?? "";
  const live = element("div", "live");
  live.innerHTML = markup;
  const code = element("div", "code", listing(markup));
  const file = section.querySelector("[href], [src]");
  section.append(live, code);
  if (file) {
    const [opening, closing] = file.matches("link") ? ["<style>", "</style>"] : ['<script type="module">', "</script>"];
    fetch(file.getAttribute("href") ?? file.getAttribute("src") ?? "")
      .then((response) => response.text())
      .then((text) => code.append(listing(`${opening}\n${text}${closing}`)));
  }
}
