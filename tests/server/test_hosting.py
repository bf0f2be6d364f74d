"""Starting the server as a host does, and reaching it through a proxy."""

import asyncio
import json
import re
import socket
import subprocess
import sys

import httpx
import pytest
from websockets.asyncio.client import connect

from eldest.server import Limits, Settings, launch
from eldest.server.addresses import invitation_address
from eldest.server.settings import CannotServe
from tests.server.running import PATIENCE, Server


def proxy_to(port):
    """As nginx does by default: it passes everything on, but puts the server's own address in Host."""

    async def relay(reader, writer):
        while data := await reader.read(65536):
            writer.write(re.sub(rb"\r\nHost: [^\r]*", b"\r\nHost: 127.0.0.1:%d" % port, data))
        writer.close()

    async def serve(reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(relay(reader, to_server), relay(from_server, writer), return_exceptions=True)

    return asyncio.start_server(serve, "127.0.0.1", 0)


@pytest.mark.slow
def test_the_public_url_sets_the_links_and_the_allowed_origin_behind_a_proxy(tmp_path):
    public = "https://cards.example.org"

    async def visit(server):
        proxy = await proxy_to(server.port)
        address = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        page = {"Origin": public, "X-Forwarded-For": "192.0.2.1"}
        async with httpx.AsyncClient(
            base_url=f"http://{address}", headers=page, timeout=PATIENCE, trust_env=False
        ) as http:
            about = await http.get("/api/server")
            assert (about.json()["address"], about.json()["advice"]) == (public, None)
            assert "wss://cards.example.org" in about.headers["content-security-policy"]

            table = {"game": "don", "name": "Ann", "seats": ["human"] * 4}
            made = (await http.post("/api/tables", json=table)).json()
            live = f"ws://{address}/api/tables/{made['id']}/live"
            async with connect(live, origin=public, proxy=None, open_timeout=PATIENCE) as pushes:
                await pushes.send(json.dumps({"token": made["token"]}))
                assert json.loads(await pushes.recv())["state"]["seat"] == 0

            async def status(**headers):
                return (await http.post("/api/tables", json=table, headers=headers)).status_code

            assert await status(Origin="https://elsewhere.example") == 403
            assert await status() == 429
            assert await status(**{"X-Forwarded-For": "192.0.2.2"}) == 201, "Each visitor has a limit."
        proxy.close()

    with Server(
        tmp_path, public_url="https://Cards.example.org:443/", limits={"new_tables_per_hour": 1}
    ) as server:
        asyncio.run(visit(server))
        assert server.http.get("/healthz", headers={"Host": "cards.example.org"}).status_code == 200


def test_serve_prints_the_address_and_a_qr_code_and_stops_when_asked(tmp_path):
    program = (
        "import sys, eldest.server as s; s.serve(port=0, db=sys.argv[1], public_url='https://a.example')"
    )
    command = [sys.executable, "-X", "utf8", "-c", program, f"sqlite:///{tmp_path}/db"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        printed = ""
        for line in process.stdout:
            printed += line
            if "Ctrl-C" in line:
                process.terminate()
        assert process.stderr.read() == ""
    assert re.search(r"Eldest is at http://127\.0\.0\.1:\d+\n", printed)
    assert "Friends can join at https://a.example" in printed
    assert "▄" in printed


def test_a_busy_port_is_passed_over_unless_it_was_asked_for():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        settings = Settings(port=busy.getsockname()[1])
        with launch._listen(settings, any_port=True) as listener:
            assert listener.getsockname()[1] != settings.port
        with pytest.raises(CannotServe, match="--port"):
            launch._listen(settings, any_port=False)


def test_on_all_addresses_links_use_the_one_on_the_network(monkeypatch):
    monkeypatch.setattr("eldest.server.addresses.network_host", lambda: "192.168.1.20")
    assert invitation_address(Settings(host="0.0.0.0", port=80)) == ("http://192.168.1.20:80", "network")
    assert invitation_address(Settings(host="::1", port=80)) == ("http://[::1]:80", "computer")


@pytest.mark.parametrize(
    "url", ["cards.example.org", "ftp://a.example", "https://a.example/cards", "http://a:b"]
)
def test_a_public_url_that_cannot_work_is_refused(url):
    with pytest.raises(CannotServe, match="must be like"):
        Settings(public_url=url)


def test_limits_are_read_from_the_environment(monkeypatch):
    monkeypatch.setenv("ELDEST_LIMIT_OPEN_TABLES", "12")
    assert Settings().limits == Limits(open_tables=12)
    monkeypatch.setenv("ELDEST_LIMIT_OPEN_TABLES", "many")
    with pytest.raises(CannotServe, match="whole number"):
        Settings()
    monkeypatch.setenv("ELDEST_LIMIT_TABLES", "12")
    with pytest.raises(CannotServe, match="ELDEST_LIMIT_OPEN_TABLES"):
        Settings()
