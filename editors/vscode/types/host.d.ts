// What the extension uses of Node and VS Code. Their own declarations come only from npm, which the project does not need.
declare class Buffer extends Uint8Array {
  static alloc(size: number): Buffer;
  static concat(parts: Buffer[]): Buffer;
  static byteLength(text: string): number;
  subarray(start: number): Buffer;
  toString(encoding?: string, start?: number, end?: number): string;
}

declare module "node:os" {
  function homedir(): string;
}

declare module "node:child_process" {
  type Output = { on(event: "data", listener: (bytes: Buffer) => void): void };
  function spawn(
    program: string,
    words: string[],
    options?: { cwd: string },
  ): {
    stdin: { write(text: string): void; end(): void; on(event: "error", listener: () => void): void };
    stdout: Output;
    stderr: Output;
    on(event: "error", listener: (error: Error) => void): void;
    on(event: "close", listener: (code: number | null) => void): void;
    kill(): void;
  };
}

declare module "vscode" {
  type Event<Value> = (listener: (value: Value) => unknown) => Disposable;
  type CancellationToken = { onCancellationRequested: Event<void> };
  type ExtensionContext = { subscriptions: Disposable[] };
  type WorkspaceFolder = { uri: Uri; name: string };
  type TextDocument = { uri: Uri; version: number; languageId: string; getText(): string; save(): Promise<boolean> };

  class Disposable {
    static from(...parts: Disposable[]): Disposable;
    dispose(): unknown;
  }
  class Uri {
    static parse(text: string): Uri;
    static joinPath(base: Uri, part: string): Uri;
    scheme: string;
    fsPath: string;
    path: string;
    with(change: { path: string }): Uri;
  }
  class Range {
    constructor(line: number, character: number, endLine: number, endCharacter: number);
    start: lsp.Position;
    end: lsp.Position;
    isEmpty: boolean;
  }
  class Location {
    constructor(uri: Uri, range: Range);
    uri: Uri;
  }
  class TextEdit {
    constructor(range: Range, text: string);
    range: Range;
  }
  class MarkdownString {
    constructor(text: string);
  }
  class SemanticTokens {
    constructor(data: Uint32Array);
    data: Uint32Array;
  }
  class WorkspaceEdit {
    set(uri: Uri, edits: TextEdit[]): void;
  }
  class Diagnostic {
    constructor(range: Range, message: string, severity: number);
    source?: string;
    relatedInformation?: { message: string; location: Location }[];
  }
  class DocumentSymbol {
    constructor(name: string, detail: string, kind: number, range: Range, selectionRange: Range);
    children: DocumentSymbol[];
  }

  type Provide<Given extends unknown[], Result> = (
    ...given: [...Given, CancellationToken]
  ) => Promise<Result | undefined>;
  type At = [TextDocument, lsp.Position];
  type Register<Provider, Options extends unknown[] = []> = (
    language: string,
    provider: Provider,
    ...options: Options
  ) => Disposable;

  const CodeActionKind: { QuickFix: object };
  const commands: { registerCommand(name: string, run: () => unknown): Disposable };
  const env: { openExternal(uri: Uri): Promise<boolean>; asExternalUri(uri: Uri): Promise<Uri> };
  const window: {
    activeTextEditor?: { document: TextDocument };
    showErrorMessage(message: string, button: string): Promise<string | undefined>;
  };
  const workspace: {
    textDocuments: TextDocument[];
    workspaceFolders?: WorkspaceFolder[];
    getWorkspaceFolder(uri: Uri): WorkspaceFolder | undefined;
    getConfiguration(section: string): { get(name: string, usual: string): string };
    createFileSystemWatcher(
      glob: string,
    ): Disposable & Record<"onDidCreate" | "onDidChange" | "onDidDelete", Event<Uri>>;
    onDidOpenTextDocument: Event<TextDocument>;
    onDidChangeTextDocument: Event<{ document: TextDocument }>;
    onDidCloseTextDocument: Event<TextDocument>;
    onDidChangeWorkspaceFolders: Event<{ added: WorkspaceFolder[]; removed: WorkspaceFolder[] }>;
    onDidChangeConfiguration: Event<{ affectsConfiguration(name: string): boolean }>;
  };
  const languages: {
    createDiagnosticCollection(name: string): Disposable & { set(uri: Uri, diagnostics: Diagnostic[]): void };
    registerCompletionItemProvider: Register<
      { provideCompletionItems: Provide<At, { items: { label: string }[] }> },
      string[]
    >;
    registerSignatureHelpProvider: Register<
      { provideSignatureHelp: Provide<At, { activeSignature: number }> },
      string[]
    >;
    registerHoverProvider: Register<{ provideHover: Provide<At, { contents: MarkdownString[] }> }>;
    registerDefinitionProvider: Register<{ provideDefinition: Provide<At, Location> }>;
    registerReferenceProvider: Register<{ provideReferences: Provide<[...At, object], Location[]> }>;
    registerDocumentHighlightProvider: Register<{ provideDocumentHighlights: Provide<At, { range: Range }[]> }>;
    registerDocumentSymbolProvider: Register<{ provideDocumentSymbols: Provide<[TextDocument], DocumentSymbol[]> }>;
    registerRenameProvider: Register<{
      prepareRename: Provide<At, Range>;
      provideRenameEdits: Provide<[...At, string], WorkspaceEdit>;
    }>;
    registerCodeActionsProvider: Register<{
      provideCodeActions: Provide<[TextDocument, Range, object], { edit: WorkspaceEdit }[]>;
    }>;
    registerDocumentFormattingEditProvider: Register<{
      provideDocumentFormattingEdits: Provide<[TextDocument, object], TextEdit[]>;
    }>;
    registerDocumentSemanticTokensProvider: Register<
      { provideDocumentSemanticTokens: Provide<[TextDocument], SemanticTokens> },
      [object]
    >;
    registerColorProvider: Register<{
      provideDocumentColors: Provide<[TextDocument], { range: Range }[]>;
      provideColorPresentations: Provide<[object, { document: TextDocument; range: Range }], { label: string }[]>;
    }>;
  };
}
