import { part, setText } from "./base/dom.js";
import { tidy } from "./base/numbers.js";
import { bindings } from "./bindings.js";
import { Colouring } from "./editor/colouring.js";
import { connectCompletion } from "./editor/completion.js";
import { Editor } from "./editor/editor.js";
import { connectFileBar } from "./editor/filebar.js";
import { connectColours, connectNumbers } from "./editor/literals.js";
import { Problems } from "./editor/problems.js";
import { Controls } from "./panels/controls.js";
import { Export } from "./panels/export.js";
import { connectKeys } from "./panels/keys.js";
import { connectSplitter } from "./panels/splitter.js";
import { Files } from "./script/files.js";
import { LiveScene } from "./script/scene.js";
import { Dragging } from "./stage/dragging.js";
import { Selection } from "./stage/selection.js";
import { Stage } from "./stage/stage.js";
import { Trail } from "./stage/trail.js";
import { Viewport } from "./stage/viewport.js";
import { Playhead } from "./timeline/playhead.js";
import { Strip } from "./timeline/strip.js";
import { Track } from "./timeline/track.js";
import { connectTransport } from "./timeline/transport.js";

/**
 * Makes the parts that show and edit one script, and joins them.
 * @param {string} path
 * @param {Start} start
 */
export async function openWorkbench(path, start) {
  const files = new Files();
  await files.open(path);
  document.title = `${path.split("/").pop()} – Shape`;
  document.body.className = "workbench";
  part("title").textContent = path;

  const scene = new LiveScene(path, files, start.values);
  const playhead = new Playhead();
  const viewport = new Viewport();
  let moves = false;
  // This comes first, so that the other parts see the new size and length.
  scene.loaded.on(() => {
    if (!scene.current) return;
    viewport.follow(scene.current);
    playhead.follow(scene.current, moves);
    setText(part("facts"), describe(scene.current));
  });

  const editor = new Editor(files);
  const reveal = editor.reveal.bind(editor);
  const colouring = new Colouring(editor, files);
  const problems = new Problems(editor, files, playhead);
  const stage = new Stage(scene, playhead, viewport);
  const selection = new Selection(scene, playhead, stage, viewport, reveal);
  const dragging = new Dragging(scene, files, playhead, viewport, selection, reveal);
  const trail = new Trail(scene, playhead, viewport, selection);
  const track = new Track(playhead, scene, reveal);
  const strip = new Strip(scene, playhead);
  const exporter = new Export(scene, playhead, start.formats);
  new Controls(scene, files);
  connectTransport(playhead);
  connectFileBar(editor, files);
  connectCompletion(editor);
  connectNumbers(editor, colouring);
  connectColours(editor, colouring);
  connectSplitter();
  connectKeys(bindings({ playhead, viewport, stage, selection, dragging, trail, editor, exporter }));

  files.edited.on((_, cause) => selection.followEdit(cause));
  editor.pointed.on((line) => selection.outline(line));
  colouring.analysed.on((found) => problems.set("analysis", found));
  scene.loaded.on(() => problems.forgetFrames());
  scene.tried.on((found) => problems.set("load", found));
  strip.surveyed.on((segments, found) => {
    track.showSegments(segments);
    if (scene.isUpToDate) problems.set("strip", found);
  });

  const time = path === start.script ? start.time : null;
  let startsPlaying = time === null && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  stage.drawn.on((frame) => {
    if (scene.isUpToDate) problems.takeFromFrame(frame.problems);
    setText(part("printed"), frame.printed ?? "");
    if (frame.moves === undefined) return playhead.pause();
    if (frame.moves !== moves && scene.current) {
      moves = frame.moves;
      playhead.follow(scene.current, moves);
    }
    if (startsPlaying) playhead.play();
    startsPlaying = false;
  });
  playhead.seek(time ?? 0);
  scene.reload();
}

/** @param {Scene} scene */
function describe({ width, height, duration, fps }) {
  const size = `${tidy(width, 2)} × ${tidy(height, 2)}`;
  return duration > 0 ? `${size} · ${tidy(duration, 2)} s · ${tidy(fps, 2)} fps` : size;
}
