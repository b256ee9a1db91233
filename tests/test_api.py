import asyncio
import base64
import threading

import httpx
import pytest
from helpers import EXAMPLES, is_one_solid, reloaded
from starlette.testclient import TestClient

from deep3dsketch import generate
from deep3dsketch.studio import api, guard

CHAIR = {"sketch": ("any name", (EXAMPLES / "chair.svg").read_bytes())}
OFFERED = {"default": "default", "paper": "paper"}


@pytest.fixture(scope="module")
def client():
    with TestClient(api.create_app(OFFERED), base_url="http://localhost:8765") as client:
        yield client


def test_the_answer_is_the_glb_that_python_gives(client):
    answer = client.post("/api/generate", files=CHAIR)
    assert answer.content == generate(EXAMPLES / "chair.svg").to_bytes()
    assert (answer.headers["content-type"], answer.headers["x-category"]) == ("model/gltf-binary", "chair")


@pytest.mark.parametrize("where", ["data", "params"])
def test_another_format_can_be_asked_for(client, where):
    mesh = reloaded(client.post("/api/generate", files=CHAIR, **{where: {"format": "stl"}}).content, "stl")
    assert is_one_solid(mesh) and mesh.extents[2] == pytest.approx(100)


@pytest.mark.parametrize("draft", [False, True])
def test_the_json_answer_describes_its_file(client, draft):
    fields = {"knobs": '{"arms": "yes"}', "size": "2m", "draft": draft}
    answer = client.post("/api/model", files=CHAIR, data=fields).json()
    mesh = reloaded(base64.b64decode(answer["file"]), "glb")
    assert answer["faces"] == len(mesh.faces) and mesh.extents.max() == pytest.approx(2)
    assert answer["knobs"]["arms"] == "yes" and len(answer["ink"]) > 500 and answer["other_readings"]


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"files": {"sketch": b"words"}}, "not a picture"),
        ({"data": {"sketch": str(EXAMPLES / "chair.svg")}}, "sketch"),
        ({}, "sketch"),
        ({"files": CHAIR, "data": {"weights": str(EXAMPLES / "chair.svg")}}, "choose from default, paper"),
        ({"files": CHAIR, "data": {"format": "fbx"}}, "choose from glb"),
        ({"files": CHAIR, "data": {"elevation": 5}}, "together"),
        ({"files": CHAIR, "data": {"elevation": "nan", "azimuth": 0}}, "elevation"),
        ({"files": CHAIR, "data": {"max_faces": "few"}}, "max_faces"),
        ({"files": CHAIR, "data": {"knobs": "[1"}}, "knobs"),
    ],
    ids=range(9),
)
def test_a_bad_request_is_explained(client, request_, message):
    answer = client.post("/api/generate", **request_)
    assert answer.status_code == 422 and message in answer.json()["detail"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://localhost:8765"}, 200),
        ({"host": "[::1]:8765"}, 200),
        ({"origin": "https://elsewhere.example"}, 403),
        ({"origin": "http://localhost:3000"}, 403),
        ({"origin": "null"}, 403),
        ({"host": "rebound.example:8765", "origin": "http://rebound.example:8765"}, 400),
    ],
)
def test_only_our_own_page_may_call(client, headers, status):
    assert client.get("/api/info", headers=headers).status_code == status


def test_a_large_upload_is_refused_whether_or_not_it_states_its_length(client, monkeypatch):
    monkeypatch.setattr(guard, "MAX_UPLOAD_BYTES", 500)
    stated = client.build_request("POST", "/api/generate", files=CHAIR)
    chunked = client.post(
        "/api/generate", content=iter([stated.read()]), headers={"content-type": stated.headers["content-type"]}
    )
    assert client.send(stated).status_code == chunked.status_code == 413


def test_a_full_queue_answers_busy_and_then_recovers(monkeypatch):
    entered, release, read_drawing = threading.Event(), threading.Event(), api.read_drawing

    def held(sketch):
        entered.set()
        release.wait(30)
        return read_drawing(sketch)

    monkeypatch.setattr(guard, "MAX_WAITING", 1)
    monkeypatch.setattr(api, "read_drawing", held)

    async def crowd():
        transport = httpx.ASGITransport(api.create_app({"paper": "paper"}))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            first = asyncio.create_task(client.post("/api/generate", files=CHAIR))
            await asyncio.to_thread(entered.wait, 30)
            second = await client.post("/api/generate", files=CHAIR)
            release.set()
            return [
                answer.status_code for answer in (await first, second, await client.post("/api/generate", files=CHAIR))
            ]

    assert asyncio.run(crowd()) == [200, 503, 200]


def test_the_api_describes_itself(client):
    spec = client.get("/openapi.json").json()
    assert "multipart/form-data" in spec["paths"]["/api/generate"]["post"]["requestBody"]["content"]
    assert "//" not in client.get("/docs").text
