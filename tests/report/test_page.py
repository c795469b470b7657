"""The page in a real browser: Chromium from the PATH, driven by Playwright."""

import shutil
from pathlib import Path

import pytest
from support import graphnet, record, store

pytest.importorskip("matplotlib")
HOSTILE = "x/</script><img src=x onerror=alert(1)>$\\oops$"


@pytest.fixture
def page():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
    with playwright.sync_playwright() as driver, driver.chromium.launch(
        executable_path=chromium, args=offline
    ) as browser:
        yield browser.new_context(offline=True).new_page()


def test_a_page_of_25000_records_sorts_filters_and_keeps_text_as_text(page):
    records = [record(f"c{n % 7}/s{n}", name, 1 + n / 1000) for n in range(12_500) for name in ("a", "$b^$")]
    failure = record(HOSTILE, status="wrong", phase="run", error="<b>bold</b> difference")
    graphnet("report", store("r", *records, failure), "--html", "report.html")
    trouble = []
    page.on("pageerror", trouble.append)
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or trouble.append(request.url))
    page.goto(Path("report.html").absolute().as_uri())
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 4
    assert page.inner_text("#shown") == "1–100 of 25001"
    for _ in range(2):
        page.get_by_role("button", name="speedup").click()
    assert page.locator("#samples tbody td").nth(3).inner_text() == "13.5"
    page.select_option("#compiler", "$b^$")
    page.click("#next")
    assert page.inner_text("#shown") == "101–200 of 12500"
    page.select_option("#compiler", "")
    page.fill("#search", "BOLD")
    page.click("#samples summary")
    assert page.inner_text("#samples summary") == HOSTILE
    assert page.inner_text("#samples pre") == "<b>bold</b> difference"
    assert trouble == []


@pytest.mark.parametrize("status", ["ok", "skipped"])
def test_plots_are_saved_even_with_little_to_show(status):
    graphnet("report", store("r", record("x/1", status=status)), "--plots", "plots")
    assert [path.read_bytes()[1:4] for path in Path("plots").glob("*.png")] == [b"PNG"] * 4
    assert len(list(Path("plots").glob("*.svg"))) == 4
