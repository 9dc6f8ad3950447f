// The mode only indents. Colours come from the server's analysis, which the language server shares.
CodeMirror.defineMode("shape", (config) => ({
  lineComment: "//",
  electricInput: /^\s*[.)\]}]$/,
  /** @returns {{ indents: number[] }} Of each line that left a bracket open. */
  startState: () => ({ indents: [] }),

  token(stream, state) {
    if (stream.match(/^(\/\/.*|"(\\.|[^"\\])*"?)/)) return null;
    const next = stream.next() ?? "";
    if ("([{".includes(next)) state.indents.push(stream.indentation());
    else if (")]}".includes(next)) state.indents.pop();
    else stream.eatWhile(/[^"/()[\]{}]/);
    return null;
  },

  indent(state, text) {
    const unit = config.indentUnit ?? 4;
    const outer = state.indents.at(-1) ?? -unit;
    return Math.max(0, outer + (/^[)\]}]/.test(text) ? 0 : text.startsWith(".") ? 2 * unit : unit));
  },
}));
