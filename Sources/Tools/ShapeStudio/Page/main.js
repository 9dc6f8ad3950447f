import { tell } from "./base/dom.js";
import { ask, Interrupted } from "./base/server.js";
import { openGallery } from "./panels/gallery.js";
import { openWorkbench } from "./workbench.js";

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Interrupted) return event.preventDefault();
  tell(event.reason.message);
});
// The server has dropped what it kept for a page that was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const start = await ask("start", {});
const query = new URLSearchParams(location.search);
const script = query.has("gallery") ? null : (query.get("script") ?? start.script);
if (script === null) {
  await openGallery(start);
} else {
  await openWorkbench(script, start).catch(async (error) => {
    await openGallery(start);
    tell(error.message);
  });
}
