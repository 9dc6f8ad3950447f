/**
 * Strings become text nodes, so that nothing a script says is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string | null | false)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} '${id}'`);
  return element;
}

/** @param {string} id */
export function part(id) {
  return find(id, HTMLElement);
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
export function button(id, act) {
  const element = find(id, HTMLButtonElement);
  element.addEventListener("click", () => act());
  return element;
}

/**
 * Leaves the page alone if it says that already, since playback asks sixty times a second.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function setBox(element, [x, y, width, height]) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} image
 */
export function paint(canvas, image) {
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * Paints a small picture, and fills the room beside it with the colour of its corner.
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} image
 */
export function paintThumbnail(canvas, image) {
  canvas.style.backgroundColor = image.data[3] === 255 ? `rgb(${image.data.slice(0, 3)})` : "";
  return paint(canvas, image);
}

/** @param {string} message */
export function tell(message) {
  const toast = make("p", {}, message);
  part("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), 2500 + 40 * message.length);
}
