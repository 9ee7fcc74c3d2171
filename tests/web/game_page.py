"""A game's page in a tab of Chromium."""

import base64
import io
import json
from urllib.parse import urlencode

from PIL import Image


class GamePage:
    """Has everything that dev.chromium.Page has: key, touch, evaluate, errors, log and so on."""

    def __init__(self, tab):
        self.tab = tab

    def __getattr__(self, name):
        return getattr(self.tab, name)

    def open(self, url, **controls):
        """Waits until the game has started or failed. `seed=1` sets KARAT_SEED."""
        self.go_to(f"{url}?{urlencode(controls)}")
        return self.wait_for_start()

    def wait_for_start(self):
        self.wait_for("karat.state != 'loading'")
        return self

    def wait_for_end(self, state="ended"):
        self.wait_for("['ended', 'failed'].includes(karat.state)")
        assert self.state == state, self.log
        return self

    def stop(self):
        self.evaluate("karat.stop()")
        return self.wait_for_end()

    @property
    def state(self):
        return self.evaluate("karat.state")

    @property
    def shown_text(self):
        return self.evaluate("document.body.innerText")

    def picture(self):
        return Image.open(io.BytesIO(self.screenshot())).convert("RGB")

    def file(self, name):
        """Follows the page's link to a file that the run controls asked for."""
        link = f"[...document.links].find((link) => link.download == {json.dumps(name)})"
        address = self.evaluate(f"""
            fetch({link}.href).then((response) => response.blob()).then((blob) =>
                new Promise((resolve) => {{
                    const reader = new FileReader();
                    reader.onload = () => resolve(reader.result);
                    reader.readAsDataURL(blob);
                }}))""")
        return base64.b64decode(address.partition(",")[2])

    def report(self):
        """Needs `report="report.json"`."""
        return json.loads(self.file("report.json"))
