import pytest
from playwright.sync_api import expect, sync_playwright

from driving import Server, Studio, launch

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browsers():
    with sync_playwright() as playwright:
        started = {}
        yield lambda name: started.get(name) or started.setdefault(name, launch(playwright, name))
        for browser in started.values():
            browser.close()


@pytest.fixture
def serve(tmp_path):
    """Writes files into a new root folder, and starts the studio there."""
    servers = []

    def start(files, *arguments, **environment):
        root = tmp_path / "root"
        root.mkdir(exist_ok=True)
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        servers.append(Server(root, "--no-open", *arguments, **environment))
        return servers[-1]
    yield start
    for server in servers:
        if server.process.returncode is None:
            server.stop()


@pytest.fixture
def visit(browsers, serve):
    """Opens a.shape paused, unless the arguments say otherwise. An error in the page fails the test."""
    contexts, errors = [], []

    def start(files, arguments=("a.shape", "--time", "0"), browser="chromium", **options):
        server = serve({"a.shape": files} if isinstance(files, (str, bytes)) else files, *arguments)
        contexts.append(browsers(browser).new_context(viewport={"width": 1280, "height": 720}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda line: "Content Security" in line.text.replace("-", " ") and errors.append(line.text))
        page.on("request", lambda request: request.url.startswith((server.url, "data:")) or errors.append(request.url))
        page.goto(server.url)
        page.wait_for_selector("body[class]", state="attached")
        if isinstance(files, str) and "segment(" in files:
            # The stage gets shorter when these arrive.
            page.wait_for_selector(".segment")
        studio = Studio(page, server)
        studio.errors = errors
        return studio
    yield start
    found = list(errors)
    for context in contexts:
        context.close()
    assert found == []
