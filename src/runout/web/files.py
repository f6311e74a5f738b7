"""The page's files. They are read once, at the start, so no request ever names a path on disk."""

from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_FOLDER = Path(__file__).with_name("page")
# Not from `mimetypes`, which on Windows believes whatever the registry says of scripts.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def page_routes() -> list[Route]:
    return [_route(path) for path in sorted(_FOLDER.rglob("*")) if path.suffix in _MEDIA_TYPES]


def _route(path: Path) -> Route:
    content, media_type = path.read_bytes(), _MEDIA_TYPES[path.suffix]
    headers = {"ETag": f'"{sha256(content).hexdigest()[:32]}"', "Cache-Control": "no-cache"}

    async def send(request: Request) -> Response:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=media_type)

    name = path.relative_to(_FOLDER).as_posix()
    return Route(f"/{name.removesuffix('index.html')}", send)
