"""How a refused request is answered. `docs/http-api.md` lists the statuses."""

from ..core.errors import DandelionsError, RecordError
from ..core.showing import Json
from ..language import sentence
from ..tables import refusals

_STATUSES: dict[type[Exception], int] = {
    refusals.Stranger: 401,
    refusals.NotYours: 403,
    refusals.NoSuchTable: 404,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.TooMany: 429,
    refusals.Unavailable: 503,
}
_BAD_INPUT = 422


def explained(error: refusals.Refusal | DandelionsError) -> Json:
    """Its `status`, a `detail` for a player, and the `line` if a record is at fault."""
    where = {"line": error.line} if isinstance(error, RecordError) else {}
    return {"status": _STATUSES.get(type(error), _BAD_INPUT), "detail": sentence(error.message), **where}
