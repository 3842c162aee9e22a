"""Measure `xmlc serve` beside Annif's server on pubmed. Results go to `results/serving.json`. Linux only.

python nbs/benchmarks/serving.py [speed] [endurance]
"""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlencode

import httptools
import numpy as np
import psutil
import uvloop
from annif_projects import trained
from environments import program
from files import XMLC
from run import describe_machine
from sets import CACHE

import xmlc

RESULTS = Path(__file__).parent / "results" / "serving.json"
SET, PROJECT, LIMIT, TEXTS = "pubmed", "ensemble", 10, 1000
SECONDS = {1: 3, 16: 5}  # of load, by the number of clients
REQUESTS, REPLACEMENTS, CHARACTERS = 100_000, 20, 150  # of the run for endurance


def request_for(text):
    body = urlencode({"text": text, "limit": LIMIT}).encode()
    head = f"POST /v1/projects/{PROJECT}/suggest HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n"
    return f"{head}Content-Type: application/x-www-form-urlencoded\r\n\r\n".encode() + body


class Connection(asyncio.Protocol):
    "One client on one open connection. It is kept lean, since it shares the cores with the server."

    def connection_made(self, transport):
        self.transport, self.parser, self.answer = transport, httptools.HttpResponseParser(self), None

    def ask(self, request):
        self.body, self.answer = b"", asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self.answer

    def data_received(self, data):
        self.parser.feed_data(data)

    def on_body(self, part):
        self.body += part

    def on_message_complete(self):
        self.answer.set_result((self.parser.get_status_code(), self.body))

    def connection_lost(self, error):
        if self.answer and not self.answer.done():
            self.answer.set_exception(ConnectionError("The server closed the connection."))


async def load(port, requests, clients, seconds, done=lambda sent: False, log=None):
    "Each client sends its next request when it has its answer. The result is (text, status, body, seconds) for each."
    log, numbers, end = [] if log is None else log, count(), time.perf_counter() + seconds

    async def client():
        transport, connection = await asyncio.get_running_loop().create_connection(Connection, "127.0.0.1", port)
        while (start := time.perf_counter()) < end and not done(number := next(numbers)):
            status, body = await connection.ask(requests[number % len(requests)])
            log.append((number % len(requests), status, body, time.perf_counter() - start))
        transport.close()

    await asyncio.wait_for(asyncio.gather(*(client() for _ in range(clients))), seconds + 300)
    return log


@contextmanager
def server(command, requests, folder=None):
    "The process and the port of a server on loopback, once it answers. `{port}` in `command` is a free one."
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command, environment = [str(part).replace("{port}", str(port)) for part in command], os.environ | {"XMLC_TOKEN": ""}
    with (
        tempfile.TemporaryFile("w+") as output,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output) as process,
    ):
        try:
            deadline = time.monotonic() + 600
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(ConnectionError):
                    (first,) = uvloop.run(load(port, requests, 1, 60, lambda sent: sent >= 1))
                    break
                time.sleep(0.2)
            else:
                output.seek(0)
                sys.exit(f"{command} did not start:\n{output.read()[-2000:]}")
            yield psutil.Process(process.pid), port, first[3]
        finally:
            process.terminate()


def megabytes(process):
    "The memory of a process and its children, with shared pages counted once."
    return sum(one.memory_full_info().pss for one in [process, *process.children(recursive=True)]) / 1e6


def sources(log, *expected):
    "For each answer, which of the `expected` lists of suggestions it equals exactly, or -1."
    answers = ((text, json.loads(body)["results"] if status == 200 else None) for text, status, body, _ in log)
    pairs = ((text, None if found is None else [(x["uri"], x["score"]) for x in found]) for text, found in answers)
    return np.array([next((i for i, one in enumerate(expected) if one[text] == found), -1) for text, found in pairs])


def time_server(command, requests, folder=None, expected=None):
    with server(command, requests, folder) as (process, port, first):
        uvloop.run(load(port, requests, 16, 1))
        result = {"first_ms": 1000 * first}
        for clients, seconds in SECONDS.items():
            start = time.perf_counter()
            log = uvloop.run(load(port, requests, clients, seconds))
            result[f"per_s_{clients}"] = len(log) / (time.perf_counter() - start)
            median, tail = 1000 * np.quantile([entry[3] for entry in log], [0.5, 0.99])
            result |= {f"median_ms_{clients}": median, f"p99_ms_{clients}": tail}
            if any(entry[1] != 200 for entry in log) or (expected and (sources(log, expected) < 0).any()):
                sys.exit(f"{command} gave a wrong answer.")
        return result | {"mb": megabytes(process)}


def our_command(path, *options):
    return [*XMLC, "serve", f"{PROJECT}={path}", "--port", "{port}", *options]


def speed(path, texts):
    requests, expected, folder = list(map(request_for, texts)), xmlc.load(path).suggest(texts, LIMIT), trained(SET)
    gunicorn = [program("annif", "gunicorn"), "annif:create_app()", "--bind", "127.0.0.1:{port}", "--preload"]
    gunicorn += ["--workers", os.cpu_count(), "--worker-class", "uvicorn.workers.UvicornWorker"]
    return {
        "xmlc serve": time_server(our_command(path), requests, expected=expected),
        "annif run": time_server([program("annif", "annif"), "run", "--port", "{port}"], requests, folder),
        "Annif under gunicorn": time_server(gunicorn, requests, folder),
    }


async def endure(process, port, requests, link, versions):
    "Steady load. In its second half the two `versions` take turns behind `link`, each until it is seen to answer."
    log, memory, turn = [], [], 0
    traffic = asyncio.create_task(load(port, requests, 16, 3600, lambda sent: sent >= REQUESTS and turn is None, log))

    async def until(condition):
        while not (traffic.done() or condition()):
            await asyncio.sleep(0.05)
        memory.append((len(log), process.memory_info().rss / 1e6))
        print("{:,} requests, {:.0f} MB".format(*memory[-1]), file=sys.stderr)

    for tenth in range(1, 11):
        await until(lambda tenth=tenth: len(log) >= tenth * REQUESTS // 20)
    for turn in range(1, REPLACEMENTS + 1):
        path, expected = versions[turn % 2]
        (fresh := link.with_suffix(".new")).symlink_to(path)
        fresh.replace(link)
        await until(lambda expected=expected: (sources(log[-32:], expected) == 0).all())
    turn = None
    await until(lambda: False)
    return await traffic, memory


def endurance(path, texts):
    texts = [text[:CHARACTERS] for text in texts]
    with tempfile.TemporaryDirectory() as folder:
        # Calibration gives a second model of the same size with other scores.
        model, data = xmlc.load(path), xmlc.read_dataset(data_file("test"))
        versions = [(shutil.copy(path, folder), model.suggest(texts, LIMIT))]
        model.calibrate(data.X[-500:], data.Y[-500:]).save(other := Path(folder, "other.xmlc"))
        versions.append((other, model.suggest(texts, LIMIT)))
        (link := Path(folder, "current.xmlc")).symlink_to(versions[0][0])
        with server(our_command(link), requests := list(map(request_for, texts))) as (process, port, _):
            log, memory = uvloop.run(endure(process, port, requests, link, versions))
    found = sources(log, *(expected for _, expected in versions))
    settled = [int(part[0]) for part in np.lib.stride_tricks.sliding_window_view(found, 32) if (part == part[0]).all()]
    return {
        "requests": len(log),
        "failed_or_wrong": int((found < 0).sum()),
        "replacements": int(np.count_nonzero(np.diff(settled))),
        "model_mb": path.stat().st_size / 1e6,
        "memory": [[done, round(mb, 1)] for done, mb in memory],
    }


def data_file(split):
    return next((Path(os.environ["XMLC_DATA"]) / SET).glob(f"{split}.*"))


if __name__ == "__main__":
    if not (path := CACHE / f"{SET}.xmlc").exists():
        names = data_file("train").with_name("labels.tsv")
        subprocess.run([*XMLC, "train", data_file("train"), "--label-names", names, "-o", path], check=True)
    texts = list(xmlc.read_dataset(data_file("test")).X[:TEXTS])
    results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    for name in sys.argv[1:] or ["speed", "endurance"]:
        results |= {name: {"speed": speed, "endurance": endurance}[name](path, texts), "machine": describe_machine()}
        print(name, results[name], flush=True)
        RESULTS.write_text(json.dumps(results, indent=1) + "\n")
