// What the playground asks of the browser. `src/host/browser.rs` calls these.

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Each tab keeps its own scene over a reload, and a new tab starts with the last of any. @param {string} key */
const storesFor = (key) => (key === "scene" ? [sessionStorage, localStorage] : [localStorage]);

/** @param {string} key @returns {string | undefined} */
export function recall(key) {
  try {
    return storesFor(key)
      .map((store) => store.getItem(`sinew.${key}`))
      .find((value) => value !== null);
  } catch {
    return undefined; // Storage is turned off.
  }
}

/** @param {string} key @param {string} value @returns {boolean} */
export function remember(key, value) {
  try {
    for (const store of storesFor(key)) store.setItem(`sinew.${key}`, value);
    return true;
  } catch {
    return false; // It is full, or turned off.
  }
}

export function chooseFiles() {
  element("#files", HTMLInputElement).click();
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string | undefined} fragment */
export function setLink(fragment) {
  history.replaceState(null, "", location.pathname + location.search + (fragment ? `#${fragment}` : ""));
  if (!fragment) return;
  const [link, copy] = [element("#link", HTMLInputElement), element("#copy", HTMLButtonElement)];
  link.value = location.href;
  copy.textContent = "Copy";
  copy.onclick = async () => {
    link.select();
    // A page that is not served over HTTPS has no `navigator.clipboard`.
    const written = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    copy.textContent = written || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  };
  element("#share", HTMLDialogElement).showModal();
  link.select();
}
