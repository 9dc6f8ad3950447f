import { button, find, make, paintThumbnail, part } from "../base/dom.js";
import { tidy } from "../base/numbers.js";
import { ask, askForPicture } from "../base/server.js";

const firstScript = `// Drag the star, move a slider, or change anything here.

/// How many points the star has.
param points = 5 in 3...12
/// The colour of the star.
param tint = #FFC466
/// What it says below.
param caption = "Hello, Shape"

scene(width: 640, height: 400, duration: 4s, fps: 60, background: #141A33)

ring(count: 24, radius: wave(4s, 110, 130)) { index, fraction in
    circle(radius: 5).fill(hsb(fraction + phase, 0.55, 1))
}
.position(320, 175)

star(points, radius: 70).fill(tint).rotate(phase * 1turn / points).position(320, 175)

text(caption, size: 26).fill(white).position(320, 355)
`;

/** @param {string} path */
function linkTo(path) {
  return `?script=${encodeURIComponent(path)}`;
}

/**
 * Shows a folder's scripts, and offers a new one.
 * @param {Start} start
 */
export async function openGallery({ folder, title, values }) {
  const { paths, isWhole } = await ask("list", {});
  const prefix = folder ? `${folder}/` : "";
  document.title = `${title} – Shape`;
  part("title").textContent = title;
  part("facts").textContent = `${isWhole ? "" : "the first "}${paths.length} script${paths.length === 1 ? "" : "s"}`;
  document.body.className = "gallery";
  part("empty").hidden = paths.length > 0;
  connectCreating(prefix);

  // One at a time, so that a click on a card finds a free connection.
  let queue = Promise.resolve();
  const inView = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      inView.unobserve(target);
      queue = queue.then(() => drawPoster(target, target.getAttribute("title") ?? "", values));
    }
  });
  const cards = paths.map((path) => {
    const name = path.slice(prefix.length).replace(/\.shape$/, "");
    return make("a", { href: linkTo(path), title: path }, make("figure"), make("strong", {}, name), make("small"));
  });
  part("cards").replaceChildren(...cards);
  for (const card of cards) inView.observe(card);
}

/**
 * @param {Element} card
 * @param {string} path
 * @param {Strings} values
 */
async function drawPoster(card, path, values) {
  const [figure, , facts] = card.children;
  const [width, height] = [figure.clientWidth, figure.clientHeight].map((side) =>
    Math.min(side * devicePixelRatio, 2048),
  );
  try {
    const { image, size, duration, isEmpty, problems } = await askForPicture("poster", { path, values, width, height });
    if (!image || !size) throw new Error(problems[0].message);
    figure.append(isEmpty ? "Nothing is drawn" : paintThumbnail(make("canvas"), image));
    if (!isEmpty)
      facts.append(size.map((side) => tidy(side, 1)).join(" × "), duration ? ` · ${tidy(duration, 2)} s` : "");
  } catch (error) {
    figure.append(make("span", { className: "error" }, /** @type {Error} */ (error).message));
  }
}

/** @param {string} prefix */
function connectCreating(prefix) {
  const [dialog, name] = [find("new-dialog", HTMLDialogElement), find("new-name", HTMLInputElement)];
  /** @param {string} stem */
  const create = async (stem) => {
    const path = `${prefix}${stem.replace(/\.shape$/, "")}.shape`;
    await ask("save", { path, text: firstScript, version: null });
    location.search = linkTo(path);
  };
  button("first-script", () => create("first"));
  button("new-script", () => dialog.showModal());
  button("new-cancel", () => dialog.close());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    create(name.value.trim()).catch((error) => {
      part("new-status").textContent = error.message;
    });
  });
}
