import pytest
from playwright.sync_api import sync_playwright

from driving import launch
from rendering import Folder, Viewer


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture(scope="session")
def viewers():
    with sync_playwright() as playwright:
        started = {}
        yield lambda name: started.get(name) or started.setdefault(name, Viewer(launch(playwright, name)))
        for viewer in started.values():
            viewer.browser.close()
