"""A scripted upstream on loopback. A test supplies `script`, and has the wire to itself."""

import json
import select
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9}


@dataclass
class Received:
    method: str
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def event(data, name=None):
    return (f"event: {name}\n" if name else "").encode() + f"data: {json.dumps(data)}\n\n".encode()


def chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    head = {"id": "c1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    return event({**head, "choices": [choice]})


def completion(content="Fine.", **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}}
    choice["finish_reason"] = "tool_calls" if "tool_calls" in message else "stop"
    head = {"id": "c1", "object": "chat.completion", "created": 1, "model": "m"}
    return {**head, "choices": [choice], "usage": USAGE}


def tool_call(name="weather", arguments='{"city": "Oslo"}', id="call_1"):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}


def response(text="Fine."):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    item = {"type": "message", "id": "m1", "role": "assistant", "status": "completed"}
    head = {"id": "r1", "object": "response", "created_at": 1, "model": "m", "status": "completed"}
    return {**head, "output": [{**item, "content": content}]}


class Wire(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle_one(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.got = Received(self.command, self.path, headers, body)
        self.server.received.append(self.got)
        with suppress(ConnectionError):
            self.server.script(self)

    do_GET = do_POST = do_PUT = do_DELETE = handle_one

    def log_message(self, *_):
        pass

    def begin(self, status=200, headers=None):
        self.send_response(status)
        for name, value in {"content-type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()

    def reply(self, body, status=200, headers=None):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.begin(status, {"content-length": len(body), **(headers or {})})
        self.wfile.write(body)

    def start_stream(self):
        self.begin(200, {"content-type": "text/event-stream", "transfer-encoding": "chunked"})

    def write(self, *pieces):
        for piece in pieces:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))

    def stream(self, *pieces):
        self.start_stream()
        self.write(*pieces, b"")

    def die(self):
        self.close_connection = True
        self.connection.shutdown(socket.SHUT_RDWR)

    def closed_by_peer(self, seconds=10):
        self.close_connection = True
        return bool(select.select([self.connection], [], [], seconds)[0])


def like_openai(wire):
    path = wire.got.path.partition("?")[0]
    styled = wire.got.body and path.endswith(("completions", "responses"))
    streaming = styled and wire.got.json.get("stream")
    if path.endswith("/models"):
        wire.reply({"object": "list", "data": [{"id": "m", "object": "model"}]})
    elif path.endswith("/responses") and streaming:
        done = {"type": "response.completed", "sequence_number": 0, "response": response()}
        wire.stream(event(done, "response.completed"))
    elif path.endswith("/responses"):
        wire.reply(response())
    elif streaming:
        words = chunk({"role": "assistant", "content": "Fi"}), chunk({"content": "ne."})
        wire.stream(*words, chunk({}, "stop"), b"data: [DONE]\n\n")
    else:
        wire.reply(completion())


class Upstream(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, script=like_openai):
        super().__init__(("127.0.0.1", 0), Wire)
        self.script, self.received = script, []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def last(self):
        return self.received[-1]

    def handle_error(self, *_):
        pass

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
