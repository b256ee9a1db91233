import asyncio
import base64
import dataclasses
import gzip
import json
import shlex
import threading
from unittest.mock import MagicMock

import httpx2
import jsonschema
import numpy as np
import pytest
from helpers import EXAMPLES, is_one_solid, reloaded
from pages import STROKES, as_svg, drawn, saved
from starlette.testclient import TestClient

from deep3dsketch import generate
from deep3dsketch.inference import pipeline
from deep3dsketch.options import FORMATS
from deep3dsketch.studio import api, guard

CHAIR = {"sketch": ("chair.any ending", (EXAMPLES / "chair.svg").read_bytes())}
OFFERED = {"default": "default", "paper": "paper"}
SPEC = api.create_app(OFFERED).openapi()


def check_against_description(answer):
    """Every answer in this file passes through here."""
    if not answer.url.path.startswith("/api/"):
        return
    answer.read()
    described = SPEC["paths"][answer.url.path][answer.request.method.lower()]["responses"][str(answer.status_code)]
    schema = described["content"][answer.headers["content-type"]]["schema"]
    if answer.headers["content-type"] == "application/json":
        jsonschema.validate(answer.json(), schema | {"components": SPEC["components"]})
        assert set(answer.json()) == set(SPEC["components"]["schemas"][schema["$ref"].split("/")[-1]]["properties"])
    general = {"content-type", "content-length", "connection", *map(str.lower, guard._PAGE_HEADERS)}
    assert set(answer.headers) - general == set(map(str.lower, described.get("headers", {})))


@pytest.fixture(scope="module")
def client():
    with TestClient(api.create_app(OFFERED), base_url="http://localhost:8765") as client:
        client.event_hooks = {"response": [check_against_description]}
        yield client


def concurrent_client():
    async def check(answer):
        await answer.aread()
        check_against_description(answer)

    transport = httpx2.ASGITransport(api.create_app({"paper": "paper"}))
    return httpx2.AsyncClient(transport=transport, base_url="http://localhost", event_hooks={"response": [check]})


def upload(client, chunks):
    """Begins a sketch, and goes on with `chunks`."""

    async def body():
        yield b'--b\r\nContent-Disposition: form-data; name="sketch"; filename="a"\r\n\r\n'
        async for chunk in chunks:
            yield chunk

    return client.post("/api/generate", content=body(), headers={"content-type": "multipart/form-data; boundary=b"})


def test_the_answer_is_the_glb_that_python_gives(client):
    answer = client.post("/api/generate", files=CHAIR)
    assert answer.content == generate(EXAMPLES / "chair.svg").to_bytes()
    assert (answer.headers["content-type"], answer.headers["x-category"]) == ("model/gltf-binary", "chair")


@pytest.mark.parametrize("where", ["data", "params"])
def test_another_format_can_be_asked_for(client, where):
    mesh = reloaded(client.post("/api/generate", files=CHAIR, **{where: {"format": "stl"}}).content, "stl")
    assert is_one_solid(mesh) and mesh.extents[2] == pytest.approx(100)


def test_strokes_give_the_glb_that_python_gives(client):
    strokes = [{"points": STROKES[0], "width": 2, "colour": "#aa0000"}, *STROKES[1:]]
    spaced = json.dumps(strokes) + " " * 2_000_000  # a long drawing is over the form parser's usual limit
    answer = client.post("/api/generate", files={"strokes": (None, spaced)})
    assert answer.content == generate(strokes).to_bytes() and answer.headers["x-category"] == "chair"


@pytest.mark.parametrize(
    ("suffix", "encode"),
    [
        (".pdf", lambda: saved(drawn(), "PDF")),
        (".svgz", lambda: gzip.compress(as_svg().encode())),
        (".jfif", lambda: saved(drawn(), "JPEG")),
    ],
)
def test_a_file_is_read_as_strokes_that_can_be_sent_back(client, suffix, encode):
    files, quick = {"sketch": (f"chair{suffix}", encode())}, {"draft": True}
    strokes = client.post("/api/read", files=files).json()["strokes"]
    points = np.concatenate([stroke["points"] for stroke in strokes])
    assert points.min(axis=0) + points.max(axis=0) == pytest.approx([1000, 1000], abs=5)
    assert np.ptp(points, axis=0) == pytest.approx([900 * 51 / 88, 900], abs=20)
    for request in ({"files": files, "data": quick}, {"data": quick | {"strokes": json.dumps(strokes)}}):
        assert client.post("/api/model", **request).json()["category"] == "chair"
    assert suffix in client.get("/api/info").json()["sketch_suffixes"]


def test_kind_and_form_give_the_model_that_python_gives(client):
    strokes, options = [[[0, 0], [4, 0], [6, 9], [-2, 9], [0, 0]]], {"kind": "wine-bottle", "form": "block"}
    result, fields = generate(strokes, **options), {"strokes": json.dumps(strokes), **options}
    file, described = client.post("/api/generate", data=fields), client.post("/api/model", data=fields).json()
    assert file.content == result.to_bytes() != generate(strokes, kind="wine-bottle").to_bytes()
    assert (file.headers["x-kind"], file.headers["x-stands"]) == ("wine-bottle", "true")
    assert (described["kind"], described["stands"]) == ("wine-bottle", True)


def test_a_print_stands_at_the_height_asked_for_and_the_answer_describes_it(client):
    leaning = [[[0, 100], [70, 0], [90, 14], [20, 114], [0, 100]]]
    fields = {"strokes": json.dumps(leaning), "kind": "pen", "format": "stl", "size": "height=20mm"}
    plain, based = (client.post("/api/model", data=fields | {"stand": stand}).json() for stand in (False, True))
    assert not plain["stands"] and "topple" in plain["notes"][-1] and based["stands"] and not based["notes"]
    mesh = reloaded(base64.b64decode(based["file"]), "stl")
    assert mesh.extents[2] == pytest.approx(20) and len(mesh.faces) == based["faces"]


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
        ({"files": CHAIR, "data": {"catgory": "sofa"}}, "catgory"),
        ({"files": CHAIR, "data": {"strokes": "[]"}}, "either a sketch or strokes"),
        ({"data": {"strokes": "[]"}}, "no drawing found"),
        ({"data": {"strokes": '"examples/chair.svg"'}}, "strokes"),
        ({"data": {"strokes": "[[[0, 0], [1]]]"}}, "stroke 1: its points"),
        ({"data": {"strokes": "[" * 5000}}, "strokes"),
    ],
    ids=range(15),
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
    entered, release, read_views = threading.Event(), threading.Event(), pipeline.read_views

    def held(*sketches):
        entered.set()
        release.wait(30)
        return read_views(*sketches)

    monkeypatch.setattr(api, "MAX_WAITING", 1)
    monkeypatch.setattr(pipeline, "read_views", held)

    async def crowd():
        async with concurrent_client() as client:
            first = asyncio.create_task(client.post("/api/generate", files=CHAIR))
            await asyncio.to_thread(entered.wait, 30)
            second = await client.post("/api/generate", files=CHAIR)
            release.set()
            return [
                answer.status_code for answer in (await first, second, await client.post("/api/generate", files=CHAIR))
            ]

    assert asyncio.run(crowd()) == [200, 503, 200]


def test_a_stalled_upload_takes_no_place_in_the_queue(monkeypatch):
    monkeypatch.setattr(api, "MAX_WAITING", 1)
    monkeypatch.setattr(guard, "STALL_SECONDS", 3600)

    async def beside_a_stalled_one():
        stalled = asyncio.Event()

        async def stall():
            yield b"<svg"
            stalled.set()
            await asyncio.Event().wait()

        async with concurrent_client() as client:
            first = asyncio.create_task(upload(client, stall()))
            await stalled.wait()
            second = await client.post("/api/generate", files=CHAIR)
            return second.status_code, first.cancel()

    assert asyncio.run(beside_a_stalled_one()) == (200, True)


@pytest.mark.parametrize(("chunk", "pause", "count"), [(b" " * 10**6, 5, 1), (b" ", 0.01, 500)], ids=["stop", "drip"])
def test_an_upload_that_stops_or_drips_is_given_up(monkeypatch, chunk, pause, count):
    monkeypatch.setattr(guard, "STALL_SECONDS", 0.1)

    async def slowly():
        for _ in range(count):
            yield chunk
            await asyncio.sleep(pause)

    answer = asyncio.run(upload(concurrent_client(), slowly()))
    assert (answer.status_code, answer.headers["connection"]) == (408, "close")


def test_notes_reach_both_answers_as_text(client, monkeypatch):
    notes = ['a "椅子", left out\r\nSet-Cookie: a=b\x7f', "another; note"]
    result = dataclasses.replace(generate(EXAMPLES / "chair.svg", weights="paper"), notes=tuple(notes))
    monkeypatch.setattr(pipeline.Generator, "__call__", lambda *_: result)
    unseen = {"sketch": b"so that no fit is remembered"}
    monkeypatch.setattr(pipeline, "read_views", lambda *_: None)
    header = client.post("/api/generate", files=unseen).headers["x-notes"]
    assert header.isascii() and header.isprintable()
    assert json.loads(header) == client.post("/api/model", files=unseen).json()["notes"] == notes


@pytest.mark.parametrize(("knobs", "message"), [({"widht": 0.5}, "width"), ({"arms": None}, "one of no, yes")])
def test_a_knob_or_value_that_no_design_has_is_refused(client, knobs, message):
    answer = client.post("/api/generate", files=CHAIR, data={"knobs": json.dumps(knobs)})
    assert answer.status_code == 422 and message in answer.json()["detail"]


def test_a_choice_takes_a_number_or_a_boolean_and_another_designs_is_passed_over(client):
    knobs = {"kind": "framed", "back_style": "rails", "rails": 4, "arms": True, "base": "ends"}
    answer = client.post("/api/model", files=CHAIR, data={"knobs": json.dumps(knobs), "draft": True}).json()["knobs"]
    assert (answer["rails"], answer["arms"]) == ("4", "yes") and answer["base"] != "ends"


def test_a_change_of_knobs_reuses_the_fit_and_no_other_change_does(client, monkeypatch):
    def post(knobs, size="9cm"):
        return client.post("/api/generate", files=CHAIR, data={"knobs": json.dumps(knobs), "size": size}).content

    wanted = generate(EXAMPLES / "chair.svg", knobs={"width": 1}, size="9cm").to_bytes()
    assert post({"arms": "yes"}) != wanted
    monkeypatch.setattr(pipeline, "read_views", read := MagicMock(wraps=pipeline.read_views))
    assert post({"width": 1}) == wanted and not read.called
    assert post({"width": 1}, size="7cm") != wanted and read.call_count == 1
    assert post({}, size="7cm") != wanted and read.call_count == 1


def test_no_request_is_reported_to_opentelemetry(client, monkeypatch):
    provider = MagicMock()
    monkeypatch.setattr("opentelemetry.trace.get_tracer_provider", lambda: provider)
    monkeypatch.setattr("opentelemetry.metrics.get_meter_provider", lambda: provider)
    assert client.get("/api/info").is_success and provider.mock_calls == []


def test_each_described_media_type_is_one_that_is_given(client):
    answers = [client.post("/api/generate", files=CHAIR, data={"format": f, "weights": "paper"}) for f in FORMATS]
    described = SPEC["paths"]["/api/generate"]["post"]["responses"]["200"]["content"]
    assert {answer.headers["content-type"] for answer in answers} == set(described)


@pytest.mark.parametrize("path", ["/api/generate", "/api/model", "/api/read", "/api/save", "/api/open"])
def test_each_post_describes_its_form_and_its_errors(client, path):
    assert list(SPEC["paths"][path]["post"]["requestBody"]["content"]) == ["multipart/form-data"]
    answers = [
        client.post(path, content=b"words", headers={"content-type": "multipart/form-data"}),
        client.post(path, headers={"origin": "null"}),
        client.post(path, files={"sketch": b"words"}),
    ]
    assert [answer.status_code for answer in answers] == [400, 403, 422]


def test_the_description_is_served_with_a_page_that_needs_no_internet(client):
    assert client.get("/openapi.json").json() == SPEC
    assert "//" not in client.get("/docs").text


def test_the_examples_run_in_their_order_and_every_field_is_described(client):
    files = {"examples/chair.svg": CHAIR["sketch"][1]}
    for path, methods in SPEC["paths"].items():
        ((method, operation),) = methods.items()
        _, address, *words = shlex.split(operation["x-example"]["curl"])
        pairs = list(zip(words[::2], words[1::2], strict=True))
        sent = dict(value.split("=", 1) for flag, value in pairs if flag == "-F")
        form = {name: ("a", files[text[1:]]) if text[0] == "@" else (None, text) for name, text in sent.items()}
        answer = client.request(method, path, files=form or None)
        assert answer.is_success and address.endswith(path) and operation["x-example"]["fields"].items() <= sent.items()
        files |= {value: answer.content for flag, value in pairs if flag == "-o"}
    fob = reloaded(files["fob.stl"], "stl")
    assert is_one_solid(fob) and fob.euler_number == 0
    for name in ("ModelRequest", "Answer", "OpenAnswer", "Info"):
        assert all("description" in field for field in SPEC["components"]["schemas"][name]["properties"].values())


BOX = {"strokes": "[[[0, 0], [90, 0], [90, 50], [0, 50], [0, 0]]]", "form": "flat", "size": "9cm"}
HOLE = {"tool": "hole", "view": [0, 0], "strokes": [[[0.02, 0.025]]], "width": 0.01}


def test_an_answer_has_what_a_page_needs_to_draw_on_the_model(client):
    first = client.post("/api/model", data=BOX).json()
    corners = reloaded(base64.b64decode(first["file"]), "glb").vertices
    x, y, _, w = np.array(first["cameras"][0]["matrix"]) @ np.column_stack([corners, np.ones(len(corners))]).T
    assert [min(x / w), min(y / w), max(x / w), max(y / w)] == pytest.approx([0, 0, 90, 50], abs=2)

    knob = {"tool": "add", "strokes": [[[15, 25]]], "camera": first["cameras"][0]["matrix"], "name": "knob"}
    edits = [edit | {"anchor": first["anchor"]} for edit in (knob, HOLE | {"strokes": [[[0.1, 0.1]]]})]
    answer = client.post("/api/model", data=BOX | {"edits": json.dumps(edits)}).json()
    assert answer["symmetric"] and answer["missed"] == [{"edit": 1, "reason": "the line is not on the model"}]
    assert answer["parts"][1:] == [{"name": "knob", "twin": 2}, {"name": "knob", "twin": 1}]
    owners, mesh = (
        np.frombuffer(base64.b64decode(answer["owners"]), "<u2"),
        reloaded(base64.b64decode(answer["file"]), "glb"),
    )
    assert [mesh.triangles_center[owners == n, 0].mean() for n in (1, 2)] == pytest.approx([-0.03, 0.03], abs=2e-3)


def test_a_dragged_slider_bends_the_last_model_and_rebuilds_nothing(client, monkeypatch):
    def post(thickness, quick):
        fields = BOX | {"edits": json.dumps([HOLE]), "knobs": json.dumps({"thickness": thickness}), "quick": quick}
        answer = client.post("/api/model", data=fields).json()
        return reloaded(base64.b64decode(answer["file"]), "glb"), answer["knobs"], answer["measures"]

    (exact, *described), _ = post(0.9, False), post(0.4, False)
    monkeypatch.setattr(pipeline.Result, "edited", None)
    rough, *roughly = post(0.9, True)
    assert roughly[0] == described[0] and roughly[1]["thickness"] == pytest.approx(described[1]["thickness"])
    assert rough.extents == pytest.approx(exact.extents, rel=0.05) and rough.euler_number == 0


def test_saved_work_opens_as_fields_and_as_the_same_model_without_a_fit(client, monkeypatch):
    fields = BOX | {"edits": json.dumps([HOLE]), "knobs": '{"thickness": 0.8}', "name": "fob"}
    wanted, saved_work = (client.post(path, data=fields) for path in ("/api/generate", "/api/save"))
    assert saved_work.headers["content-disposition"].endswith('"fob.d3s"')
    project = {"project": saved_work.content}
    work = client.post("/api/open", files=project).json()
    assert work["fields"] == {"form": "flat", "size": "9cm"} and work["strokes"] == {
        "sketch": json.loads(BOX["strokes"])
    }
    again = {"strokes": work["strokes"]["sketch"], "knobs": work["knobs"], "edits": work["edits"]}
    again = work["fields"] | {"name": work["name"]} | {key: json.dumps(value) for key, value in again.items()}
    with monkeypatch.context() as patch:
        patch.setattr("deep3dsketch.studio.workshop.made", None)
        assert client.post("/api/generate", files=project).content == wanted.content
        assert client.post("/api/generate", files=project, data=again).content == wanted.content
    assert client.post("/api/generate", files=project, data=again | {"form": "round"}).content != wanted.content
    refusal = client.post("/api/open", files={"project": saved_work.content[:-50]})
    assert refusal.status_code == 422 and "damaged" in refusal.json()["detail"]
