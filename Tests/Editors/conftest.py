"""A real client, with the capabilities of VS Code, in front of the real server."""
import asyncio
import os
from pathlib import Path

import pytest_lsp
from lsprotocol import types

ROOT = Path(__file__).resolve().parents[2]
SHAPE = os.environ.get("SHAPE_BINARY", str(ROOT / ".build/release/shape"))
CURSOR = "‸"


def units(text):
    return len(text.encode("utf-16-le")) // 2


def offset(text, position):
    lines = text.split("\n")
    start = lines[position.line].encode("utf-16-le")[:2 * position.character].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[:position.line]) + len(start)


def covered(text, span):
    return text[offset(text, span.start):offset(text, span.end)]


def edited(text, edits):
    for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
        text = text[:offset(text, edit.range.start)] + edit.new_text + text[offset(text, edit.range.end):]
    return text


class Script:
    """An open document. A caret in its text marks the cursor."""

    def __init__(self, client, name, text):
        self.client, self.uri, self.version = client, (client.folder / name).as_uri(), 1
        self.identifier = types.TextDocumentIdentifier(self.uri)
        self.take(text)
        client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(self.uri, "shape", 1, self.text)))

    def take(self, text):
        before = text.split(CURSOR)[0].split("\n")
        self.text = text.replace(CURSOR, "")
        self.at = {"text_document": self.identifier, "position": types.Position(len(before) - 1, units(before[-1]))}

    def change(self, text):
        self.take(text)
        self.version += 1
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(
            types.VersionedTextDocumentIdentifier(self.version, self.uri), [types.TextDocumentContentChangeWholeDocument(self.text)]))

    async def problems(self, are_ready=bool):
        async with asyncio.timeout(60):
            while self.uri not in self.client.diagnostics or not are_ready(self.client.diagnostics[self.uri]):
                await asyncio.sleep(0.005)
        return self.client.diagnostics[self.uri]


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig(server_command=[SHAPE, "lsp"]))
async def client(lsp_client: pytest_lsp.LanguageClient, tmp_path):
    lsp_client.folder = tmp_path / "my scènes #1"
    lsp_client.folder.mkdir()
    lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda _: None)
    lsp_client.open = lambda text, name="main.shape": Script(lsp_client, name, text)
    lsp_client.started = await lsp_client.initialize_session(types.InitializeParams(
        capabilities=pytest_lsp.client_capabilities("visual-studio-code"), root_uri=lsp_client.folder.as_uri()))
    yield
    await lsp_client.shutdown_session()
