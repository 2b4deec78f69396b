"""Write what the browser needs to know of the table of requests: the pages' types, and the site's routing.

python -m tools.api_types [--check]
"""

import argparse
import json
import re
import sys
import textwrap
from pathlib import Path

import dandelions
from dandelions.core.showing import Json
from dandelions.server.http.openapi import described
from dandelions.service.requests import REQUESTS
from dandelions.study.exercises import SOURCES

WEBAPP = Path(dandelions.__file__).parent / "webapp"

_NOTICE = "// Written by `make types` from `service/requests.py` and its handlers. Do not edit it.\n"
_PLAIN_TYPES = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}
_WIDTH = 120


def files() -> dict[Path, str]:
    return {WEBAPP / "api.d.ts": _declarations(), WEBAPP / "site" / "routing.js": _routing()}


def _declarations() -> str:
    paths, shapes = described(REQUESTS)
    routes = "".join(_route(request.route, paths[request.path][request.method.lower()]) for request in REQUESTS)
    named = [f"{_comment(shape, '')}export type {name} = {_type(shape, '')};\n" for name, shape in shapes.items()]
    return "\n".join([_NOTICE, f"export interface Routes {{\n{routes}}}\n", *named])


def _route(route: str, operation: Json) -> str:
    reply = next(iter(operation["responses"].values()))
    body = f"    body: {_content(operation['requestBody'], is_sent=True)};\n" if "requestBody" in operation else ""
    return f'{_comment(operation, "  ")}  "{route}": {{\n{body}    reply: {_content(reply)};\n  }};\n'


def _content(message: Json, is_sent: bool = False) -> str:
    as_json = message["content"].get("application/json")
    return _type(as_json["schema"], "    ", is_sent) if as_json else "Blob"


def _type(schema: Json, indent: str, is_sent: bool = False) -> str:
    """TypeScript for a JSON Schema, of the few kinds that `openapi.py` writes."""
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(dict.fromkeys(_type(choice, indent, is_sent) for choice in schema["anyOf"]))
    if "enum" in schema:
        # Pages take the words that they send from forms and from storage, where they may be any string.
        return "string" if is_sent else " | ".join(map(json.dumps, schema["enum"]))
    if "prefixItems" in schema:
        return f"[{', '.join(_type(item, indent) for item in schema['prefixItems'])}]"
    if "items" in schema:
        item = _type(schema["items"], indent, is_sent)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if "properties" in schema:
        inner, required = f"{indent}  ", schema["required"]
        lines = [
            f"{_comment(field, inner)}{inner}{name}{'' if name in required else '?'}: {_type(field, inner, is_sent)};\n"
            for name, field in schema["properties"].items()
        ]
        return f"{{\n{''.join(lines)}{indent}}}" if lines else "Record<string, never>"
    if "additionalProperties" in schema:
        return f"Record<string, {_type(schema['additionalProperties'], indent)}>"
    return _PLAIN_TYPES[schema["type"]] if "type" in schema else "any"


def _comment(schema: Json, indent: str) -> str:
    words = " ".join(schema.get("description", "").split())
    if len(f"{indent}/** {words} */") <= _WIDTH:
        return f"{indent}/** {words} */\n" if words else ""
    lines = textwrap.fill(words, _WIDTH, initial_indent=f"{indent} * ", subsequent_indent=f"{indent} * ")
    return f"{indent}/**\n{lines}\n{indent} */\n"


def _routing() -> str:
    searches = [request.route for request in REQUESTS if request.queue in ("urgent", "ordinary")]
    patterns = [re.sub(r"\{\w+\}", "[^/]+", route.replace("/", r"\/").replace(".", r"\.")) for route in searches]
    unsearched = [name for name, source in SOURCES.items() if not source.searches]
    prebuilt = [request.route for request in REQUESTS if request.is_prebuilt]
    return "\n".join(
        [
            _NOTICE,
            "/** The requests that go to the worker for searches, each as its method and its path. */",
            "export const SEARCHES = [",
            *(f"  /^{pattern}$/," for pattern in patterns),
            "];\n",
            "/** The sources whose exercises need no search, although other exercises in the same requests do. */",
            f"export const UNSEARCHED_SOURCES = {json.dumps(unsearched)};\n",
            "/** The requests whose replies are files of the site. */",
            "export const PREBUILT = [",
            *(f'  "{route}",' for route in prebuilt),
            "];\n",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    is_checking = parser.parse_args().check
    for path, text in files().items():
        if not is_checking:
            path.write_text(text, "utf-8", newline="\n")
        elif not path.exists() or path.read_text("utf-8") != text:
            sys.exit(f"{path} is out of date. Run: make types")


if __name__ == "__main__":
    main()
