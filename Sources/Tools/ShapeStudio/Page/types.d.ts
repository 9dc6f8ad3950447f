// What the page and the server send each other. The server's side is in ../Operations.

/** The line and the UTF-16 column of its start, and of its end, from 0. */
type TextRange = [number, number, number, number];
type Pair = [number, number];
/** x, y, width and height. */
type Box = [number, number, number, number];
type Strings = Record<string, string>;

/** A path is from the root. */
type Place = { path: string; range: TextRange; text: string };
type Edit = Place;

interface Problem {
  severity: "error" | "warning" | "note";
  message: string;
  hint: string | null;
  time: number | null;
  place: Place | null;
  notes: { message: string; place: Place }[];
  edits: Edit[];
}

/** Its values are written as `-D` reads them. */
interface Parameter {
  name: string;
  type: string;
  help: string | null;
  default: string;
  value: string;
  isChanged: boolean;
  range: { low: number; high: number; isClosed: boolean } | null;
  choices: string[] | null;
}

interface Scene {
  id: number;
  pixelsPerUnit: number;
  width: number;
  height: number;
  duration: number;
  fps: number;
  frames: number;
  loops: boolean;
  markers: { name: string; time: number }[];
  parameters: Parameter[];
  command: string;
}

type Focus = { x: number; y: number; beneath?: string } | { key: string } | { index: number } | LineFocus;
type LineFocus = { path: string; line: number };

/** `move` is how far the shape goes when that literal grows by 1. */
type Handle = { path: string; axes: { range: TextRange; text: string; move: Pair }[] };
type Shape = { key: string; index: number; calls: Place[]; handle: Handle | null };
type Found = { boxes: Box[]; shape: Shape | null };
type Segment = { start: number; end: number; depth: number; place: Place; title: string | null };
type Region = { left: number; top: number; width: number; height: number; fullWidth: number; fullHeight: number };
type Suggestion = Omit<Edit, "path"> & { label: string; kind: string; detail: string | null; summary: string | null };
type Source = { path: string; texts?: Strings; values?: Strings };
type Nothing = Record<string, never>;

interface Start {
  script: string | null;
  folder: string;
  title: string;
  time: number | null;
  values: Strings;
  formats: string[];
}

interface Analysis {
  tokens: [TextRange, string][];
  /** With #rrggbbaa. */
  swatches: [TextRange, string][];
  numbers: TextRange[];
  problems: Problem[];
}

/** Each operation's fields, and its answer. A version is null where there is no file. */
interface Operations {
  start: [Nothing, Start];
  list: [Nothing, { paths: string[]; isWhole: boolean }];
  read: [{ path: string }, { path: string; text: string | null; version: string | null }];
  save: [{ path: string; text: string; version: string | null }, { version: string }];
  watch: [{ files: { path: string; version: string | null }[] }, { changed: string[]; hasNewInput: boolean }];
  load: [Source, { scene: Scene | null; problems: Problem[] }];
  inspect: [{ scene: number; time: number; focus: Focus }, { found: Found }];
  trail: [{ scene: number; key: string; end: number }, { points: (Pair | null)[] }];
  analyse: [Source, Analysis];
  complete: [Source & { line: number; ch: number }, { typed: string; items: Suggestion[] }];
  format: [Source, { edits: Edit[] }];
  defaults: [{ scene: number }, { edits: Edit[] }];
  export: [
    { scene: number; format: string; width: number } & ({ time: number } | { first: number; last: number }),
    { bytes: number | null; problems: Problem[] },
  ];
  progress: [Nothing, { done: number; total: number }];
  cancel: [Nothing, Nothing];
}

/** These also answer with pixels and problems. After an error there are no pixels, and no other fields. */
interface PictureOperations {
  frame: [
    Region & { scene: number; time: number; focus?: Focus | null; isGhost?: boolean },
    { moves?: boolean; printed?: string; found?: Found },
  ];
  thumbnail: [{ scene: number; time: number; width: number; height: number }, { segments?: Segment[] }];
  poster: [Source & { width: number; height: number }, { size?: Pair; duration?: number; isEmpty?: boolean }];
}
