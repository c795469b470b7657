"""The page in a real browser: Chromium from the PATH, driven by Playwright."""

import shutil
from pathlib import Path

import pytest
from support import graphnet, record, store, store_run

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


def show(page, *arguments):
    """Returns a list that collects the page's errors, and whatever it asks the network for."""
    graphnet(*arguments, "--html", "page.html")
    trouble = []
    page.on("pageerror", trouble.append)
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or trouble.append(request.url))
    page.goto(Path("page.html").absolute().as_uri())
    return trouble


@pytest.mark.compiler
def test_a_page_of_25000_records_sorts_filters_and_keeps_text_as_text(page):
    records = [record(f"c{n % 7}/s{n}", name, 1 + n / 1000) for n in range(12_500) for name in ("a", "$b^$")]
    failure = record(HOSTILE, status="wrong", phase="run", error="<b>bold</b> difference")
    trouble = show(page, "report", store("r", *records, failure))
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 5
    assert page.inner_text("#shown") == "1–50 of 12501"
    for _ in range(2):
        page.get_by_role("button", name="$b^$").click()
    assert page.locator("#samples tbody td b").first.inner_text() == "13.5×"
    page.select_option("#status", "ok")
    page.click("#next")
    assert page.inner_text("#shown") == "51–100 of 12500"
    page.select_option("#status", "")
    page.fill("#search", "BOLD")
    page.click("#samples tbody button")
    assert page.inner_text("#samples tbody button") == HOSTILE
    assert page.inner_text("#samples pre") == "<b>bold</b> difference"
    assert trouble == []


@pytest.mark.compiler
def test_many_compilers_break_no_word_and_do_not_widen_the_page(page):
    failures = [record("x/1", f"compiler{n}", status="compile_error", phase="compile") for n in range(12)]
    show(page, "report", store("r", *failures))
    lines = page.eval_on_selector_all("#samples .failed b", "all => all.map(word => word.getClientRects().length)")
    assert lines == [1] * 12 and page.evaluate("document.documentElement.scrollWidth <= innerWidth")


LUMINANCES = """element => {
  const luminance = colour => {
    const [r, g, b] = colour.match(/[0-9.]+/g).map(value => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const style = getComputedStyle(element);
  return [luminance(style.color), luminance(style.backgroundColor)];
}"""


@pytest.mark.compiler
def test_on_a_phone_in_the_dark_and_by_keyboard(page):
    name = "transformers-auto-model/" + "a_very_long_name" * 5
    records = [
        record(name, "onnxruntime", 2.43, speedup_ci=[0.82, 7.2], coverage={"proof": "unverified"}),
        record(name, "openvino", 3.0, warnings=["it stalls"]),
        record(name, "inductor", status="wrong", fault="imprecise", phase="run", error="off"),
        record(name, "xla", 0.5),
    ]
    page.set_viewport_size({"width": 390, "height": 800})
    trouble = show(page, "report", store("r", *records))
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.get_by_role("region", name="Leaderboard").evaluate("table => table.scrollWidth <= table.clientWidth")
    cells = page.locator("#samples tbody td")
    assert all(cell.bounding_box()["x"] + cell.bounding_box()["width"] <= 390 for cell in cells.all())
    assert {cell.get_attribute("class"): " ".join(cell.inner_text().split()) for cell in cells.all()} == {
        "much-faster": "3.00× ±1% 3.33ms with a warning",
        "even": "2.43× ±196% 4.12ms unverified",
        "much-slower": "0.50× ±1% 20.0ms",
        "failed": "wrong (imprecise)",
    }
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert (page.locator("body").evaluate(LUMINANCES)[1] < 0.1) == (scheme == "dark")
        for element in page.locator("body, #samples tbody td:not(.even)").all():
            darker, lighter = sorted(element.evaluate(LUMINANCES))
            assert (lighter + 0.05) / (darker + 0.05) > 4.5  # WCAG's contrast for text
    for _ in range(30):
        if page.evaluate("document.activeElement.hasAttribute('aria-expanded')"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert "it stalls" in page.inner_text("#samples .detail")
    assert trouble == []


@pytest.mark.compiler
def test_the_page_of_a_history(page):
    runs = [store_run(f"r{n}", record(HOSTILE, speedup=2 - n // 2), label=f"<i>$night {n}$") for n in range(4)]
    page.set_viewport_size({"width": 390, "height": 800})
    trouble = show(page, "history", *runs)
    assert page.inner_text(".conclusion").endswith("1 change (slower: 1) at <i>$night 2$.")
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 2
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert trouble == []


@pytest.mark.parametrize("status", ["ok", "skipped"])
def test_plots_are_saved_even_with_little_to_show(status):
    graphnet("report", store("r", record("x/1", status=status)), "--plots", "plots")
    assert [path.read_bytes()[1:4] for path in Path("plots").glob("*.png")] == [b"PNG"] * 5
    assert len(list(Path("plots").glob("*.svg"))) == 5
