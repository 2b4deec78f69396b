"""Every route in our own OpenAPI description, under requests that Schemathesis makes up."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.server.players import sit
from tests.servers import PATIENCE, running_server


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    # Its own server, whose switch for the local network leads no further than loopback.
    with running_server(tmp_path_factory.mktemp("fuzzed"), "--network-address", "127.0.0.2") as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture(scope="module")
def description(fuzzed):
    config = schemathesis.Config.from_dict({"generation": {"mode": "all", "database": "none"}})
    return schemathesis.openapi.from_url(f"{fuzzed.url}/openapi.json", config=config, timeout=PATIENCE)


routes = schemathesis.pytest.from_fixture("description")


@routes.parametrize()
@settings(max_examples=15, phases=[Phase.explicit, Phase.generate], suppress_health_check=list(HealthCheck))
def test_no_request_is_a_server_error(fuzzed, case):
    checks = [not_a_server_error, response_schema_conformance]
    case.call_and_validate(checks=checks, timeout=PATIENCE)
    # No made-up id or token would ever get past the door, so try again with real ones.
    if "id" in (case.path_parameters or {}):
        me = sit(fuzzed, seats=["me", "open"])
        case.path_parameters["id"] = me.id
        if isinstance(case.body, dict) and isinstance(case.body.get("version"), int):
            case.body["version"] = 1
        case.call_and_validate(checks=checks, headers={"Authorization": f"Bearer {me.token}"}, timeout=PATIENCE)
