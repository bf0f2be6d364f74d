"""`make app`, which installs the tools that this needs."""

import argparse
import shutil
from urllib.parse import urlsplit

from app.compiler import compiled
from app.folders import APP
from app.site import gather


def address(text: str) -> str | None:
    parts = urlsplit(text.strip())
    if text.strip() and not (parts.scheme in ("http", "https") and parts.netloc):
        raise argparse.ArgumentTypeError(
            f"give a whole address, such as https://cards.example.org, not {text!r}"
        )
    return text.strip() or None


parser = argparse.ArgumentParser("make app")
parser.add_argument("--friends-server", type=address, help="where to send those who would play with friends")
parser.add_argument(
    "--plain", action="store_true", help="leave the engine uncompiled: quick to build, slow to play"
)
wishes = parser.parse_args()

files = gather(None if wishes.plain else compiled(), wishes.friends_server)
shutil.rmtree(APP, ignore_errors=True)
for path, content in files.items():
    (APP / path).parent.mkdir(parents=True, exist_ok=True)
    (APP / path).write_bytes(content)
print(f"The app is in dist/app: {len(files)} files. Try it with: python3 -m http.server -d dist/app")
