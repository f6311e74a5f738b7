"""Take the manual's pictures of the web page. Needs the development tools, and chromium on PATH."""

import shutil
import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from runout.web.server import Server

FOLDER = Path(__file__).parents[1] / "docs/images"
MOST_BYTES = 250_000
# Without these, Chromium calls home at every start.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("there is no chromium on PATH")
    FOLDER.mkdir(exist_ok=True)
    with closing(Server("127.0.0.1", 0)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_page(viewport={"width": 1400, "height": 600}, device_scale_factor=1.5)
        page.goto(server.url)
        save(page, "table.png")

        page.emulate_media(color_scheme="dark")
        page.goto(f"{server.url}#v=1&view=flop")
        for row in ("set", "two pair", "overpair", "top pair", "flush draw", "open-ended"):
            page.get_by_role("button", name=f"Keep player 1's {row}:").dispatch_event("click")
        save(page, "flop.png")


def save(page: Page, name: str) -> None:
    page.wait_for_selector(".equity")
    page.wait_for_selector('[data-working="yes"]', state="detached")
    picture = Image.open(BytesIO(page.screenshot(full_page=True, animations="disabled")))
    path = FOLDER / name
    palette = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    palette.save(path, optimize=True)
    if path.stat().st_size > MOST_BYTES:
        sys.exit(f"{path} is over {MOST_BYTES:,} bytes")


if __name__ == "__main__":
    main()
