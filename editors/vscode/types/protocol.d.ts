// The messages of `shape lsp`, as far as the extension reads them.
declare namespace lsp {
  type Position = { line: number; character: number };
  type Range = { start: Position; end: Position };
  type Location = { uri: string; range: Range };
  type Edit = { range: Range; newText: string };
  type Changes = { changes: Record<string, Edit[]> };
  type Markup = { value: string };
  type Note = { message: string; location: Location };
  type Diagnostic = { range: Range; severity: number; message: string; relatedInformation?: Note[] };
  type Report = { uri: string; diagnostics: Diagnostic[] };
  type Completion = { label: string; kind: number; textEdit: Edit; detail?: string; documentation?: Markup };
  type Completions = { isIncomplete: boolean; items: (Completion & { sortText: string; filterText?: string })[] };
  type Parameter = { label: [number, number]; documentation?: Markup };
  type Signature = { label: string; documentation?: Markup; parameters: Parameter[] };
  type SignatureHelp = { signatures: Signature[]; activeParameter: number };
  type Hover = { contents: Markup; range: Range };
  type Declared = { name: string; kind: number; range: Range; selectionRange: Range; children: Declared[] };
  type Fix = { title: string; diagnostics: Diagnostic[]; edit: Changes };
  type Swatch = { range: Range; color: { red: number; green: number; blue: number; alpha: number } };
  type Capabilities = {
    completionProvider: { triggerCharacters: string[] };
    signatureHelpProvider: { triggerCharacters: string[] };
    semanticTokensProvider: { legend: { tokenTypes: string[]; tokenModifiers: string[] } };
  };
}
